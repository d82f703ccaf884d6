package io.github.wikigame.examples.entrants;

import io.github.wikigame.WikiDataSource;
import java.util.List;

/** Asks for one page's links at a time, and waits for each. */
public record SequentialSearch(WikiDataSource source) implements Entrant {
    @Override
    public List<String> play(String start, String end, int depth) throws InterruptedException {
        SearchTree tree = new SearchTree(start);
        for (int clicks = 0; clicks < depth && tree.waiting() > 0 && !tree.has(end); clicks++) {
            readLevel(tree, end);
        }
        return tree.pathTo(end);
    }

    private void readLevel(SearchTree tree, String end) throws InterruptedException {
        for (String page : tree.nextLevel()) {
            // A source that never blocks does not notice an interrupt.
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (tree.add(page, source.getLinksByTitle(page)).contains(end)) {
                return;
            }
        }
    }
}
