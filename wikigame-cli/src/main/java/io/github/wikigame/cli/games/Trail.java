package io.github.wikigame.cli.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.cli.table.Cells;
import io.github.wikigame.cli.table.Column;
import io.github.wikigame.cli.table.Row;
import io.github.wikigame.core.Referee;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
        List<String> present = new ArrayList<>(SEPARATORS);
        present.removeIf(separator -> !text.contains(separator));
        for (String separator : present.isEmpty() ? List.of(";") : present) {
            List<String> titles = new ArrayList<>(Cells.of(text, separator));
            titles.replaceAll(Cells::trimmed);
            Set<String> doubtful = new HashSet<>();
            for (String step : titles) {
                if (isInDoubt(step, separator, present, titles.size())) {
                    doubtful.add(step);
                }
            }
            if (doubtful.isEmpty() || doubtful.stream().allMatch(isArticle)) {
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

    private static boolean isInDoubt(String step, String separator, List<String> present, int steps) {
        if (steps == 1) {
            return SEVERAL_WORDS.matcher(step).find();
        }
        for (String any : present) {
            if (step.contains(any)) {
                return true;
            }
        }
        boolean endsInHalfAnArrow = separator.endsWith(">") && (step.endsWith("-") || step.endsWith("="));
        return endsInHalfAnArrow || (step.length() > 1 && step.contains(Referee.BACK));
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
