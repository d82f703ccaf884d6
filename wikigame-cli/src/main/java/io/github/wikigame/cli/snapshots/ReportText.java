package io.github.wikigame.cli.snapshots;

import static java.util.stream.Collectors.joining;

import io.github.wikigame.snapshot.LinkReport;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Prints a report for a terminal, with at most {@code limit} entries of each list. */
record ReportText(PrintWriter out, int limit) {
    /** No wiki allows this character in a title. */
    static final String BETWEEN_TITLES = " | ";

    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");
    private static final int BAR_WIDTH = 40;
    private static final int LEAST_DEPTHS_SHOWN = 20;

    /** A list of links may have any text for a title, and a terminal would obey its control characters. */
    static String printable(String title) {
        return CONTROL.matcher(title)
                .replaceAll(
                        control -> "\\\\u%04X".formatted((int) control.group().charAt(0)));
    }

    /** Takes no report for a wiki without articles. */
    void print(WikiSnapshot snapshot, @Nullable LinkReport report) {
        line("%s of %s", printable(snapshot.wiki()), SnapshotCommand.dateOf(snapshot));
        line("Articles: %,d. Links: %,d.", snapshot.articleCount(), snapshot.linkCount());
        if (report == null) {
            return;
        }
        String from = printable(report.from());
        int reached = snapshot.articleCount() - report.unreachable().size();
        // Rounded down, so that 100% means all.
        line(
                "Reachable from %s: %,d (%.1f%%).",
                from, reached, Math.floor(1000.0 * reached / snapshot.articleCount()) / 10);
        if (reached == 1 && snapshot.articleCount() > 1) {
            line("%s links to no article, and a sidebar's links do not count. Try another start with --from.", from);
        }
        Function<String, String> located = title ->
                printable(title) + report.urlOf(title).map(url -> "  " + url).orElse("");
        printList(
                "Links to add",
                "link to each from a reachable article, to reconnect so many",
                List.copyOf(report.fixes().entrySet()),
                fix -> String.format(Locale.ROOT, "%,9d  %s", fix.getValue(), located.apply(fix.getKey())));
        line("%nArticles by clicks from %s", from);
        printDepths(report.depths());
        printList("Unreachable", "no path leads there from " + from, report.unreachable(), located);
        printList("Dead ends", "they link to no other article", report.deadEnds(), located);
        printList("Orphans", "no other article links to them", report.orphans(), located);
        printList("Islands", "groups with no link in or out", report.islands(), this::group);
        printList("Traps", "groups with links in but none out", report.traps(), this::group);
        line("%nMost linked, by the number of articles that link to them");
        report.mostLinked().forEach(article -> line("%,11d  %s", article.backlinkCount(), printable(article.title())));
    }

    private void printDepths(List<Integer> depths) {
        int most = Collections.max(depths);
        int shown = Math.min(depths.size(), Math.max(limit, LEAST_DEPTHS_SHOWN));
        for (int clicks = 0; clicks < shown; clicks++) {
            int width = (int) Math.ceil((double) BAR_WIDTH * depths.get(clicks) / most);
            line("%4d %,10d  %s", clicks, depths.get(clicks), "#".repeat(width));
        }
        printRest(depths.size() - shown);
    }

    private <T> void printList(String name, String meaning, List<T> entries, Function<T, String> text) {
        line("%n%s: %,d (%s)", name, entries.size(), meaning);
        entries.stream().limit(limit).forEach(entry -> line("  %s", text.apply(entry)));
        printRest(entries.size() - limit);
    }

    private void printRest(int count) {
        if (count > 0) {
            line("  ... and %,d more. Raise --limit to see more, or add --json for all.", count);
        }
    }

    private String group(List<String> titles) {
        return String.format(Locale.ROOT, "%,d articles: ", titles.size())
                + titles.stream().limit(limit).map(ReportText::printable).collect(joining(BETWEEN_TITLES))
                + (titles.size() > limit ? BETWEEN_TITLES + "... (raise --limit, or add --json)" : "");
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private void line(String format, Object... values) {
        out.println(String.format(Locale.ROOT, format, values));
    }
}
