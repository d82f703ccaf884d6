package io.github.wikigame.examples.entrants;

import io.github.wikigame.WikiDataSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Says what is to follow each call, and waits only for the future of the whole level. */
public record CompletableFutureSearch(WikiDataSource source, int threads) implements Entrant {
    @Override
    public List<String> play(String start, String end, int depth) throws InterruptedException {
        SearchTree tree = new SearchTree(start);
        ExecutorService executor = Executors.newFixedThreadPool(threads);
        try {
            for (int clicks = 0; clicks < depth && tree.waiting() > 0 && !tree.has(end); clicks++) {
                readLevel(tree, end, executor);
            }
        } finally {
            // Cancelling a CompletableFuture interrupts nothing, so the executor has to.
            executor.shutdownNow();
        }
        return tree.pathTo(end);
    }

    private void readLevel(SearchTree tree, String end, ExecutorService executor) throws InterruptedException {
        // allOf alone would wait for every call, even after a win or a failure.
        CompletableFuture<Boolean> decided = new CompletableFuture<>();
        CompletableFuture<?>[] calls = tree.nextLevel().stream()
                .map(page -> CompletableFuture.supplyAsync(() -> source.getLinksByTitle(page), executor)
                        .thenApply(links -> tree.add(page, links).contains(end) && decided.complete(true))
                        .exceptionally(decided::completeExceptionally))
                .toArray(CompletableFuture<?>[]::new);
        CompletableFuture<?> unused = CompletableFuture.allOf(calls).thenRun(() -> decided.complete(false));
        Entrant.resultOf(decided);
    }
}
