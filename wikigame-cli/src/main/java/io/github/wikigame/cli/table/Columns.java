package io.github.wikigame.cli.table;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a file has each column, counted from 0, or why that is not clear. */
record Columns(
        List<String> names,
        Map<Column, Integer> positions,
        @Nullable String fault) {
    private static final Pattern NUMBER = Pattern.compile("[1-9]\\d{0,5}");
    private static final Pattern GAME_START = Pattern.compile(Column.ofAPage("start"));
    private static final Pattern GAME_END = Pattern.compile(Column.ofAPage("end|goal|finish"));

    /** Takes the columns that were asked for, or else those with the usual names, or else the first of a table. */
    static Columns in(List<String> names, Layout layout, boolean areKeys) {
        Shape shape = layout.shape();
        List<String> asked = layout.columns();
        boolean takesFirst =
                asked.isEmpty() && !areKeys && !isHeader(names, shape) && (shape.required == 2 || names.size() <= 1);
        List<List<Integer>> found = takesFirst
                ? IntStream.range(0, shape.required).mapToObj(List::of).toList()
                : candidates(names, shape, asked);
        Map<Column, Integer> positions = new EnumMap<>(Column.class);
        String fault = null;
        for (int i = 0; i < found.size(); i++) {
            Column column = shape.columns.get(i);
            List<Integer> free = found.get(i).stream()
                    .filter(position -> !positions.containsValue(position))
                    .toList();
            if (free.size() == 1) {
                positions.put(column, free.get(0));
            } else if (fault == null && i < asked.size() && found.get(i).isEmpty() && !areKeys) {
                fault = "There is no column \"" + asked.get(i) + "\" among " + names
                        + ". Give --columns names from the header, or numbers from 1.";
            } else if (fault == null && (i < shape.required || free.size() > 1)) {
                fault = "It is not clear which of the " + (areKeys ? "JSON keys " : "columns ") + names + " is the "
                        + column.name().toLowerCase(Locale.ROOT) + ". " + shape.advice;
            }
        }
        return new Columns(names, positions, fault);
    }

    int of(Column column) {
        return positions.getOrDefault(column, 0);
    }

    /** Whether there is a usual name for each column that is required. */
    static boolean isHeader(List<String> names, Shape shape) {
        return shape.columns.stream()
                .limit(shape.required)
                .noneMatch(column -> matching(column.names, names).isEmpty());
    }

    static boolean isNumber(String asked) {
        return NUMBER.matcher(asked).matches();
    }

    /** Finds the columns of a name, in any case, or the one of a number from 1. */
    static List<Integer> matching(String asked, List<String> names) {
        return isNumber(asked) ? List.of(Integer.parseInt(asked) - 1) : matching(names, asked::equalsIgnoreCase);
    }

    static List<Integer> matching(Pattern name, List<String> names) {
        return matching(names, name.asMatchPredicate());
    }

    private static List<List<Integer>> candidates(List<String> names, Shape shape, List<String> asked) {
        List<List<Integer>> found = new ArrayList<>();
        asked.forEach(name -> found.add(matching(name, names)));
        shape.columns.stream().skip(asked.size()).forEach(column -> found.add(matching(column.names, names)));
        if (shape == Shape.TRAILS && asked.size() < 2) {
            // Beside a goal, "end" says when the game ended.
            Stream.of(matching("goal", names), matching("target", names))
                    .filter(goals -> !goals.isEmpty())
                    .findFirst()
                    .ifPresent(goals -> found.set(1, goals));
        } else if (shape.required == 2 && asked.isEmpty()) {
            // Beside a game's start and goal, "source" says where the row came from. Beside "target" it may be a title.
            List<Integer> starts = matching(GAME_START, names);
            if (!starts.isEmpty() && found.get(1).equals(matching(GAME_END, names))) {
                found.set(0, starts);
            }
            if (found.get(0).contains(0) && found.get(1).contains(1)) {
                return List.of(List.of(0), List.of(1));
            }
        }
        return found;
    }

    private static List<Integer> matching(List<String> names, Predicate<String> isName) {
        return IntStream.range(0, names.size())
                .filter(column -> isName.test(Cells.trimmed(names.get(column))))
                .boxed()
                .toList();
    }
}
