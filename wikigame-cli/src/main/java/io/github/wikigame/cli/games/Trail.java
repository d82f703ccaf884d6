package io.github.wikigame.cli.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.cli.table.Cells;
import io.github.wikigame.cli.table.Column;
import io.github.wikigame.cli.table.Row;
import java.net.URLEncoder;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The titles in a row's path, or why they cannot be told for sure.
 *
 * @param separator where the titles were cut from one text, and otherwise empty
 */
record Trail(
        List<String> titles, String separator, @Nullable String fault) {
    private static final List<String> SEPARATORS = List.of(";", "->", ">", "→", "|");
    private static final Pattern HOLDS_SEPARATOR = Pattern.compile("[;>→|]|<.|.<");
    private static final Pattern SEVERAL_WORDS = Pattern.compile("[^\\p{L}\\p{N}]");

    /** Takes the first separator that leaves no step in doubt. A step that may be several must be an article. */
    static Trail of(Row row, Predicate<String> isArticle) {
        String text = row.text(Column.PATH);
        if (row.value(Column.PATH).isArray() || text.isEmpty()) {
            return checked(row.texts(Column.PATH), "");
        }
        if (text.startsWith("[")) {
            return faulty("The path is a list inside a text. Join its titles with \";\", or give a JSON array.");
        }
        List<String> present = SEPARATORS.stream().filter(text::contains).toList();
        for (String separator : present.isEmpty() ? List.of(";") : present) {
            List<String> titles =
                    Cells.of(text, separator).stream().map(Cells::trimmed).toList();
            if (titles.stream()
                    .filter(step -> isInDoubt(step, separator, titles))
                    .distinct()
                    .allMatch(isArticle)) {
                return checked(titles, separator);
            }
        }
        return faulty("The path cannot be split into titles for sure. Join them all with the same one of "
                + String.join(" ", SEPARATORS) + ", or give a JSON array.");
    }

    /** Finds a title such as Steins;Gate, whose halves made a foul of a legal trail, and says how to write it. */
    @Nullable
    String titleCutAt(int hop, Predicate<String> isArticle) {
        if (!separator.equals(";") && !separator.equals("→")) {
            return null;
        }
        for (int first = Math.max(0, hop - 1); first <= hop && first + 1 < titles.size(); first++) {
            for (String joint : List.of(separator, separator + " ", " " + separator + " ")) {
                String whole = titles.get(first) + joint + titles.get(first + 1);
                // Whatever follows a section's name would be ignored.
                if (!whole.contains("#") && isArticle.test(whole)) {
                    return "\"" + whole + "\" is an article, but \"" + separator + "\" separates titles. Write it as "
                            + whole.replace(separator, URLEncoder.encode(separator, UTF_8)) + ".";
                }
            }
        }
        return null;
    }

    private static boolean isInDoubt(String step, String separator, List<String> titles) {
        boolean endsInHalfAnArrow = separator.endsWith(">") && (step.endsWith("-") || step.endsWith("="));
        return endsInHalfAnArrow
                || (titles.size() == 1 ? SEVERAL_WORDS : HOLDS_SEPARATOR)
                        .matcher(step)
                        .find();
    }

    private static Trail checked(List<String> titles, String separator) {
        return titles.isEmpty() || titles.contains("")
                ? faulty("The path, or a step of it, is empty or is no text. Remove it, or give its title.")
                : new Trail(titles, separator, null);
    }

    private static Trail faulty(String fault) {
        return new Trail(List.of(), "", fault);
    }
}
