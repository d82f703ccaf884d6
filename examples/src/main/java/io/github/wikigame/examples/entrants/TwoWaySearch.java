package io.github.wikigame.examples.entrants;

import io.github.wikigame.WikiDataSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Grows one tree from the start and one from the end, always the one with fewer pages to read, until they meet.
 *
 * @param executors gives a new executor for each game, which decides how many calls run at once
 */
public record TwoWaySearch(WikiDataSource source, Supplier<? extends ExecutorService> executors) implements Entrant {
    @Override
    public List<String> play(String start, String end, int depth) throws InterruptedException {
        SearchTree forward = new SearchTree(start);
        SearchTree backward = new SearchTree(end);
        Optional<String> meeting = Optional.of(start).filter(backward::has);
        ExecutorService executor = executors.get();
        try {
            for (int clicks = 0;
                    clicks < depth && forward.waiting() > 0 && backward.waiting() > 0 && meeting.isEmpty();
                    clicks++) {
                meeting = forward.waiting() <= backward.waiting()
                        ? readLevel(forward, source::getLinksByTitle, backward, executor)
                        : readLevel(backward, source::getBacklinksByTitle, forward, executor);
            }
        } finally {
            executor.shutdownNow();
        }
        return meeting.map(page -> joined(forward.pathTo(page), backward.pathTo(page)))
                .orElse(List.of());
    }

    /** The trees had not met before this level, so any page where they do is on a shortest path. */
    private static Optional<String> readLevel(
            SearchTree tree, Function<String, List<String>> links, SearchTree other, ExecutorService executor)
            throws InterruptedException {
        List<String> level = tree.nextLevel();
        CompletionService<List<String>> calls = new ExecutorCompletionService<>(executor);
        level.forEach(page -> calls.submit(() -> tree.add(page, links.apply(page))));
        Optional<String> meeting = Optional.empty();
        for (int answers = 0; answers < level.size() && meeting.isEmpty(); answers++) {
            meeting = Entrant.resultOf(calls.take()).stream().filter(other::has).findAny();
        }
        return meeting;
    }

    private static List<String> joined(List<String> fromStart, List<String> fromEnd) {
        List<String> path = new ArrayList<>(fromStart);
        for (int i = fromEnd.size() - 2; i >= 0; i--) {
            path.add(fromEnd.get(i));
        }
        return path;
    }
}
