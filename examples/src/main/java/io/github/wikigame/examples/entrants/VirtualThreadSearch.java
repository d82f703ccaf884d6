package io.github.wikigame.examples.entrants;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.WikiExecutors;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;

/** Starts a virtual thread for every page of a level, so that only the source limits the calls. It runs on Java 21 or later. */
public record VirtualThreadSearch(WikiDataSource source) implements Entrant {
    @Override
    public List<String> play(String start, String end, int depth) throws InterruptedException {
        SearchTree tree = new SearchTree(start);
        // This is Executors.newVirtualThreadPerTaskExecutor(), in a form that Java 17 can compile.
        ExecutorService executor = WikiExecutors.virtual();
        try {
            for (int clicks = 0; clicks < depth && tree.waiting() > 0 && !tree.has(end); clicks++) {
                readLevel(tree, end, executor);
            }
        } finally {
            executor.shutdownNow();
        }
        return tree.pathTo(end);
    }

    private void readLevel(SearchTree tree, String end, ExecutorService executor) throws InterruptedException {
        List<String> level = tree.nextLevel();
        CompletionService<List<String>> calls = new ExecutorCompletionService<>(executor);
        level.forEach(page -> calls.submit(() -> tree.add(page, source.getLinksByTitle(page))));
        for (int answers = 0; answers < level.size() && !tree.has(end); answers++) {
            Entrant.resultOf(calls.take());
        }
    }
}
