package io.github.wikigame.core.internal.paths;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Draws an {@link Excerpt} from top to bottom, so that a long path makes the image taller and never wider. */
final class SvgPicture {
    private static final int FONT = 13;
    private static final int LINE = 16;
    private static final int BOX_WIDTH = 164;
    private static final int BOX_HEIGHT = Labels.MAX_LINES * LINE + 8;
    private static final int COLUMN = BOX_WIDTH + 12;
    private static final int ROW = BOX_HEIGHT + 56;
    private static final int TOP = 52;
    private static final int NOTE_WIDTH = 100;

    private final Excerpt excerpt;
    private final @Nullable URI articleBase;
    private final int width;
    private final StringBuilder svg = new StringBuilder();

    SvgPicture(Excerpt excerpt, @Nullable URI articleBase) {
        this.excerpt = excerpt;
        this.articleBase = articleBase;
        int columns = excerpt.layers().stream().mapToInt(List::size).max().orElse(1);
        this.width =
                Math.max(columns * COLUMN + 2 * NOTE_WIDTH, excerpt.caption().length() * 10);
    }

    String draw() {
        int layers = excerpt.layers().size();
        int height = top(layers) - (layers == 0 ? 0 : 36);
        add(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1$d\" height=\"%2$d\" viewBox=\"0 0 %1$d %2$d\""
                        + " font-family=\"sans-serif\" font-size=\"%3$d\" text-anchor=\"middle\">",
                width, height, FONT);
        add("<title>%s</title>", excerpt.caption());
        add("<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>", width, height);
        add("<text x=\"%d\" y=\"30\" font-size=\"16\" fill=\"#202122\">%s</text>", width / 2, excerpt.caption());
        for (int depth = 0; depth < layers; depth++) {
            for (String page : excerpt.layers().get(depth)) {
                drawLinks(depth, page);
                drawPage(depth, page, depth == 0 || depth == layers - 1);
            }
            if (excerpt.leftOut(depth) > 0) {
                add(
                        "<text x=\"%d\" y=\"%d\" fill=\"#54595d\">+ %,d more</text>",
                        (width + excerpt.layers().get(depth).size() * COLUMN + NOTE_WIDTH) / 2,
                        top(depth) + BOX_HEIGHT / 2 + 4,
                        excerpt.leftOut(depth));
            }
        }
        return svg.append("</svg>\n").toString();
    }

    private void drawLinks(int depth, String page) {
        int y1 = top(depth) + BOX_HEIGHT;
        int y2 = top(depth + 1);
        for (String next : excerpt.linksFrom(page)) {
            add(
                    "<path d=\"M%1$d %2$dC%1$d %5$d %3$d %5$d %3$d %4$d\" fill=\"none\" stroke=\"#72849b\" stroke-opacity=\".7\" stroke-width=\"%6$.1f\"/>",
                    centre(depth, page),
                    y1,
                    centre(depth + 1, next),
                    y2,
                    (y1 + y2) / 2,
                    1 + 4 * excerpt.shareOf(page, next));
        }
    }

    private void drawPage(int depth, String page, boolean isEndpoint) {
        int x = centre(depth, page);
        add(
                "%s<title>%s</title>",
                articleBase == null ? "<g>" : "<a href=\"" + escaped(articleBase + encoded(page)) + "\">",
                escaped(page));
        add(
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"8\" fill=\"%s\" stroke=\"#36c\"/>",
                x - BOX_WIDTH / 2, top(depth), BOX_WIDTH, BOX_HEIGHT, isEndpoint ? "#36c" : "#eaf3ff");
        List<String> lines = Labels.lines(page);
        int y = top(depth) + (BOX_HEIGHT - lines.size() * LINE) / 2 + FONT - 1;
        for (String line : lines) {
            add("<text x=\"%d\" y=\"%d\" fill=\"%s\">%s</text>", x, y, isEndpoint ? "#fff" : "#202122", escaped(line));
            y += LINE;
        }
        add("%s", articleBase == null ? "</g>" : "</a>");
    }

    private int centre(int depth, String page) {
        List<String> layer = excerpt.layers().get(depth);
        return (width + (2 * layer.indexOf(page) + 1 - layer.size()) * COLUMN) / 2;
    }

    private static int top(int depth) {
        return TOP + depth * ROW;
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation would be a dependency
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    /** Web servers often refuse an encoded slash in a path, so slashes stay as they are. */
    private static String encoded(String title) {
        return URLEncoder.encode(title.replace(' ', '_'), UTF_8).replace("%2F", "/");
    }

    private static String escaped(String text) {
        return Labels.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
