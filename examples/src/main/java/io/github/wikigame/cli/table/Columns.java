package io.github.wikigame.cli.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The two columns that hold titles, counted from 0. */
record Columns(int first, int second) {
    static final Columns FIRST_TWO = new Columns(0, 1);

    private static final String NOUN = "(?:[ _.-]?(?:page|title|article|node|link|name)){0,2}[ _.-]?";
    private static final Pattern START = heading("start|from|source|src|origin|redirect|alias|начало|старт|откуда");
    private static final Pattern END = heading("end|to|target|dst|goal|destination|finish|конец|цель|куда");

    private static final Pattern NUMBER = Pattern.compile("[1-9]\\d{0,5}");
    private static final Pattern GAME_START = heading("start");
    private static final Pattern GAME_END = heading("end|goal|finish");

    /** Whether the row has a usual name for each end of a pair. */
    static boolean isHeader(List<String> row) {
        return !matching(START, row).isEmpty() && !matching(END, row).isEmpty();
    }

    /** Finds the two that were asked for, by name or by number from 1, or else the two with the usual names. */
    static Optional<Columns> in(List<String> header, List<String> asked) {
        List<Integer> firsts = asked.isEmpty() ? matching(START, header) : matching(asked.get(0), header);
        List<Integer> seconds = asked.isEmpty() ? matching(END, header) : matching(asked.get(1), header);
        // Beside a game's start and goal, "source" says where the row came from. Beside "target" it may be a title.
        if (asked.isEmpty()
                && seconds.equals(matching(GAME_END, header))
                && !matching(GAME_START, header).isEmpty()) {
            firsts = matching(GAME_START, header);
        }
        if (firsts.contains(0) && seconds.contains(1)) {
            return Optional.of(FIRST_TWO);
        }
        return firsts.size() == 1 && seconds.size() == 1 && !firsts.equals(seconds)
                ? Optional.of(new Columns(firsts.get(0), seconds.get(0)))
                : Optional.empty();
    }

    static boolean isNumber(String asked) {
        return NUMBER.matcher(asked).matches();
    }

    /** Finds the columns of a name, in any case, or the one of a number from 1. */
    static List<Integer> matching(String asked, List<String> header) {
        return isNumber(asked) ? List.of(Integer.parseInt(asked) - 1) : matching(header, asked::equalsIgnoreCase);
    }

    private static List<Integer> matching(Pattern name, List<String> header) {
        return matching(header, name.asMatchPredicate());
    }

    private static List<Integer> matching(List<String> header, Predicate<String> isName) {
        return IntStream.range(0, header.size())
                .filter(column -> isName.test(Cells.trimmed(header.get(column))))
                .boxed()
                .toList();
    }

    private static Pattern heading(String words) {
        return Pattern.compile("(?iu)" + NOUN + "(?:" + words + ")" + NOUN);
    }
}
