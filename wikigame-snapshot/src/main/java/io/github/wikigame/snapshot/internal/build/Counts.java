package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.snapshot.internal.format.Graph;
import java.util.Map;

/** What an import wrote, from whatever it read. */
public record Counts(int articleCount, int redirectCount, long linkCount, Map<String, Long> skippedRows) {
    /** Counts what a written file holds. */
    public static Counts of(Graph graph, Map<String, Long> skippedRows) {
        int articles = graph.pages();
        return new Counts(
                articles, graph.titles().names() - articles, graph.links().links(), skippedRows);
    }
}
