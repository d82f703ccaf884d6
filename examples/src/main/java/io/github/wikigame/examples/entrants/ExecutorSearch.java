package io.github.wikigame.examples.entrants;

import io.github.wikigame.WikiDataSource;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Gives a level's pages to a fixed pool of threads, and takes the answers as they come. */
public record ExecutorSearch(WikiDataSource source, int threads) implements Entrant {
    @Override
    public List<String> play(String start, String end, int depth) throws InterruptedException {
        SearchTree tree = new SearchTree(start);
        ExecutorService executor = Executors.newFixedThreadPool(threads);
        try {
            for (int clicks = 0; clicks < depth && tree.waiting() > 0 && !tree.has(end); clicks++) {
                readLevel(tree, end, executor);
            }
        } finally {
            // Interrupts the calls that are running, and drops those that wait.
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
