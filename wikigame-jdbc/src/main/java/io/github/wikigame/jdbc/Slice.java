package io.github.wikigame.jdbc;

import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Neighbours;
import io.github.wikigame.internal.question.Question;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/**
 * The first rows of an expansion. Reading up to a limit and handing back lets the search turn away from a hub. Paging
 * would need a sort of the hub's whole list; asking again with a far higher limit repeats a seventh of the work at most.
 *
 * @param known how many of the rows an earlier slice has brought
 * @param least the rows to ask for, however few pages the game has left
 * @param most the rows to ask for, however many it has left
 */
record Slice(Direction direction, List<String> titles, long known, long least, long most)
        implements Question<Neighbours> {
    private static final int ROWS_PER_STATEMENT = 1000;
    private static final int ROWS_PER_PAGE = 200;
    private static final int HUB_GROWTH = 8;

    static Slice of(Direction direction, List<String> titles) {
        return new Slice(
                direction, titles, 0, ROWS_PER_STATEMENT, ROWS_PER_STATEMENT + (long) ROWS_PER_PAGE * titles.size());
    }

    @Override
    public List<String> unfinishedOf(List<String> batch) {
        return titles;
    }

    /** Returns the rows to ask for: one new page more than is left would stop the game. */
    long limitFor(long pagesLeft) {
        return Math.max(least, known + Math.min(pagesLeft, most - known - 1) + 1);
    }

    /** Returns what is left to ask after a reply that filled its limit. */
    List<Question<Neighbours>> rest(List<Link> links) {
        long rows = links.size();
        if (titles.size() == 1) {
            return List.of(part(titles, rows, rows, HUB_GROWTH));
        }
        Map<String, Long> rowsByTitle =
                links.stream().collect(Collectors.groupingBy(direction::known, Collectors.counting()));
        Map.Entry<String, Long> longest = Collections.max(rowsByTitle.entrySet(), Map.Entry.comparingByValue());
        Collection<List<String>> parts = longest.getValue() > rows / 4 && titles.contains(longest.getKey())
                ? titles.stream()
                        .collect(Collectors.partitioningBy(longest.getKey()::equals))
                        .values()
                : Batches.of(titles, (titles.size() + 1) / 2);
        ToLongFunction<String> rowsOf = title -> rowsByTitle.getOrDefault(title, 0L);
        return parts.stream()
                .map(part -> part(part, part.stream().mapToLong(rowsOf).sum(), rows, 2))
                .toList();
    }

    private Question<Neighbours> part(List<String> part, long rowsOfPart, long rows, int growth) {
        // If a game outlives a reply that was cut for it, rows repeat pages. Inching on would cost their number
        // squared.
        long floor = rows < most ? rowsOfPart + rowsOfPart / 4 : 0;
        return new Slice(direction, List.copyOf(part), rowsOfPart, Math.max(ROWS_PER_STATEMENT, floor), growth * rows);
    }
}
