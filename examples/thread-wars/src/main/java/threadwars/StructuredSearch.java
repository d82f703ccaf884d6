package threadwars;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.examples.entrants.Entrant;
import io.github.wikigame.examples.entrants.SearchTree;
import java.util.List;
import java.util.concurrent.StructuredTaskScope;
import java.util.concurrent.StructuredTaskScope.Joiner;
import java.util.concurrent.StructuredTaskScope.Subtask;

/** Forks a virtual thread for every page of a level, in a scope that none of them can outlive. */
public record StructuredSearch(WikiDataSource source) implements Entrant {
    @Override
    public List<String> play(String start, String end, int depth) throws InterruptedException {
        SearchTree tree = new SearchTree(start);
        for (int clicks = 0; clicks < depth && tree.waiting() > 0 && !tree.has(end); clicks++) {
            readLevel(tree, end);
        }
        return tree.pathTo(end);
    }

    private void readLevel(SearchTree tree, String end) throws InterruptedException {
        // A win or a failure cancels the scope, and so does leaving it.
        try (var scope = StructuredTaskScope.open(
                Joiner.<List<String>>allUntil(call -> call.state() == Subtask.State.FAILED || tree.has(end)))) {
            List<Subtask<List<String>>> calls = tree.nextLevel().stream()
                    .map(page -> scope.<List<String>>fork(() -> tree.add(page, source.getLinksByTitle(page))))
                    .toList();
            scope.join();
            for (Subtask<List<String>> call : calls) {
                if (call.state() == Subtask.State.FAILED && !tree.has(end)) {
                    throw call.exception() instanceof RuntimeException failure
                            ? failure
                            : new IllegalStateException(call.exception());
                }
            }
        }
    }
}
