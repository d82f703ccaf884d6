package io.github.wikigame.core.internal.paths;

import io.github.wikigame.internal.title.Titles;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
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

    /** Keeps the image small, however long a path or a route is. */
    private static final int MAX_ROWS = 101;

    private static final String GREY = "#54595d";
    private static final String BLUE = "#36c";
    private static final String ORANGE = "#c75300";

    private final Excerpt excerpt;
    private final @Nullable URI articleBase;
    private final String caption;
    private final int width;
    private final StringBuilder svg = new StringBuilder();

    SvgPicture(Excerpt excerpt, @Nullable URI articleBase) {
        this.excerpt = excerpt;
        this.articleBase = articleBase;
        this.caption = excerpt.caption();
        int columns = IntStream.range(0, excerpt.layers().size())
                .map(depth -> excerpt.layers().get(depth).size() + (strays(depth) ? 2 : 0))
                .max()
                .orElse(1);
        this.width = Math.max(columns * COLUMN + 2 * NOTE_WIDTH, caption.length() * 10);
    }

    String draw() {
        int layers = excerpt.layers().size();
        List<String> route = excerpt.route();
        int allRows = Math.max(layers, route.size());
        int rows = Math.min(allRows, MAX_ROWS);
        int height = top(rows) - (rows == 0 ? 0 : 36);

        String size = "width=\"" + width + "\" height=\"" + height + "\"";

        add("<svg xmlns=\"http://www.w3.org/2000/svg\" " + size + " viewBox=\"0 0 " + width + " " + height
                + "\" font-family=\"sans-serif\" font-size=\"" + FONT + "\" text-anchor=\"middle\">");
        add("<title>" + caption + "</title>");
        add("<rect " + size + " fill=\"#fff\"/>");
        add("<text x=\"" + width / 2 + "\" y=\"30\" font-size=\"16\" fill=\"#202122\">" + caption + "</text>");
        for (int depth = 0; depth < Math.min(layers, rows); depth++) {
            for (Node page : excerpt.layers().get(depth)) {
                if (depth + 1 < rows) {
                    drawLinks(depth, page);
                }
                boolean isEndpoint = depth == 0 || depth == layers - 1;
                boolean isVisited = excerpt.onRoute(depth).equals(Optional.of(page));
                drawPage(
                        centre(depth, page),
                        depth,
                        page.title(),
                        isEndpoint ? BLUE : isVisited ? "#ffe8d4" : "#eaf3ff",
                        isVisited);
            }
            if (excerpt.leftOut(depth) > 0) {
                drawText(
                        centre(depth, excerpt.layers().get(depth).size() - 1) + (COLUMN + NOTE_WIDTH) / 2,
                        top(depth) + BOX_HEIGHT / 2 + 4,
                        GREY,
                        String.format(Locale.ROOT, "+ %,d more", excerpt.leftOut(depth)));
            }
        }
        drawRoute(route);
        if (rows < allRows) {
            drawText(width / 2, height - 5, GREY, String.format(Locale.ROOT, "Clicks not drawn: %,d", allRows - rows));
        }
        return svg.append("</svg>\n").toString();
    }

    private void drawRoute(List<String> route) {
        for (int depth = 0; depth < Math.min(route.size(), MAX_ROWS); depth++) {
            if (excerpt.onRoute(depth).isEmpty()) {
                boolean isFinish = depth == route.size() - 1 && isGoal(route.get(depth));
                drawPage(centreOnRoute(depth), depth, route.get(depth), isFinish ? BLUE : "#fff", true);
            }
            if (depth > 0) {
                String stroke =
                        "stroke=\"" + ORANGE + "\"" + (excerpt.wentBack(depth) ? " stroke-dasharray=\"6 6\"" : "");
                drawLink(centreOnRoute(depth - 1), depth - 1, centreOnRoute(depth), stroke, 4);
            }
        }
    }

    private boolean isGoal(String title) {
        List<List<Node>> layers = excerpt.layers();
        return !layers.isEmpty() && layers.get(layers.size() - 1).get(0).title().equals(title);
    }

    private int centreOnRoute(int depth) {
        return excerpt.onRoute(depth).map(page -> centre(depth, page)).orElse(width / 2);
    }

    private void drawLinks(int depth, Node page) {
        for (Node next : excerpt.linksFrom(page)) {
            drawLink(
                    centre(depth, page),
                    depth,
                    centre(depth + 1, next),
                    "stroke=\"#72849b\" stroke-opacity=\".7\"",
                    1 + 4 * excerpt.shareOf(page, next));
        }
    }

    private void drawLink(int x1, int depth, int x2, String stroke, double thickness) {
        int y1 = top(depth) + BOX_HEIGHT;
        int y2 = top(depth + 1);
        int bend = (y1 + y2) / 2;
        add("<path d=\"M" + x1 + " " + y1 + "C" + x1 + " " + bend + " " + x2 + " " + bend + " " + x2 + " " + y2
                + "\" fill=\"none\" " + stroke + " stroke-width=\"" + Math.round(thickness * 10) / 10.0 + "\"/>");
    }

    private void drawPage(int x, int depth, String title, String fill, boolean isVisited) {
        add((articleBase == null ? "<g>" : "<a href=\"" + escaped(articleBase + Titles.inAddress(title)) + "\">")
                + "<title>" + escaped(title) + "</title>");
        add("<rect x=\"" + (x - BOX_WIDTH / 2) + "\" y=\"" + top(depth) + "\" width=\"" + BOX_WIDTH + "\" height=\""
                + BOX_HEIGHT + "\" rx=\"8\" fill=\"" + fill + "\" stroke=\""
                + (isVisited ? ORANGE + "\" stroke-width=\"3" : BLUE) + "\"/>");
        List<String> lines = Labels.lines(title);
        int y = top(depth) + (BOX_HEIGHT - lines.size() * LINE) / 2 + FONT - 1;
        for (String line : lines) {
            drawText(x, y, fill.equals(BLUE) ? "#fff" : "#202122", line);
            y += LINE;
        }
        add(articleBase == null ? "</g>" : "</a>");
    }

    private void drawText(int x, int y, String fill, String text) {
        add("<text x=\"" + x + "\" y=\"" + y + "\" fill=\"" + fill + "\">" + escaped(text) + "</text>");
    }

    private int centre(int depth, Node page) {
        return centre(depth, excerpt.layers().get(depth).indexOf(page));
    }

    /** The route keeps to the middle, where a narrow screen shows it, so a layer that it strays from makes room. */
    private int centre(int depth, int index) {
        int size = excerpt.layers().get(depth).size();
        return strays(depth)
                ? width / 2 + (index - size / 2 + (index < size / 2 ? 0 : 1)) * COLUMN
                : (width + (2 * index + 1 - size) * COLUMN) / 2;
    }

    private boolean strays(int depth) {
        return depth < excerpt.route().size() && excerpt.onRoute(depth).isEmpty();
    }

    private static int top(int depth) {
        return TOP + depth * ROW;
    }

    private void add(String element) {
        svg.append(element).append('\n');
    }

    private static String escaped(String text) {
        return Labels.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
