package io.github.wikigame.snapshot;

import io.github.wikigame.snapshot.internal.format.Graph;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An article with its counts of links. */
final class CountedArticle implements WikiSnapshot.Article {
    private final Supplier<String> title;
    private final int linkCount;
    private final int backlinkCount;

    /** Reads the counts, so the caller must hold a lease. */
    CountedArticle(Graph graph, int page, Supplier<String> title) {
        this.title = title;
        this.linkCount = graph.links().degree(page);
        this.backlinkCount = graph.backlinks().degree(page);
    }

    @Override
    public String title() {
        return title.get();
    }

    @Override
    public int linkCount() {
        return linkCount;
    }

    @Override
    public int backlinkCount() {
        return backlinkCount;
    }

    @Override
    public String toString() {
        return title() + " (links: " + linkCount + ", backlinks: " + backlinkCount + ")";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CountedArticle that && fields().equals(that.fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    private List<?> fields() {
        return List.of(title(), linkCount, backlinkCount);
    }
}
