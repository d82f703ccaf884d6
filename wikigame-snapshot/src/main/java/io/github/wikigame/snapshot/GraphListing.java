package io.github.wikigame.snapshot;

import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.lookup.PageClasses;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists a snapshot's articles and links by title. No user's code runs while the file is being read. */
final class GraphListing {
    /** The most linked pages are the targets of most links, so their titles are made once. */
    private static final int KEPT_TITLES = 1 << 19;

    /** So many articles are read at once, so that the cache misses of their titles overlap. */
    private static final int BLOCK = 256;

    private final Graph graph;
    private final SnapshotFile.Lease lease;

    GraphListing(Graph graph, SnapshotFile.Lease lease) {
        this.graph = graph;
        this.lease = lease;
    }

    WikiSnapshot.Article article(int page) {
        return articles(new int[] {page})[0];
    }

    Stream<WikiSnapshot.Article> articles() {
        return IntStream.iterate(0, first -> first < graph.pages(), first -> first + BLOCK)
                .mapToObj(first -> IntStream.range(first, Math.min(first + BLOCK, graph.pages()))
                        .toArray())
                .flatMap(pages -> Arrays.stream(articles(pages)));
    }

    private WikiSnapshot.Article[] articles(int[] pages) {
        return lease.reading(() -> {
            String[] titles = graph.titles().titlesOf(pages);
            WikiSnapshot.Article[] articles = new WikiSnapshot.Article[pages.length];
            Arrays.setAll(articles, i -> {
                String title = titles[i];
                return new CountedArticle(graph, pages[i], () -> title);
            });
            return articles;
        });
    }

    List<WikiSnapshot.Article> mostLinked(int limit) {
        return List.of(articles(lease.reading(() -> new PageClasses(graph).mostLinked(limit))));
    }

    void forEachLink(BiConsumer<String, String> action) {
        @Nullable String[] kept = new String[Math.min(KEPT_TITLES, graph.pages())];
        for (int page = 0; page < graph.pages(); page++) {
            int source = page;
            String from = lease.reading(() -> titleOf(source, kept));
            for (String to : lease.reading(() -> Arrays.stream(graph.links().list(source))
                    .mapToObj(target -> titleOf(target, kept))
                    .toList())) {
                action.accept(from, to);
            }
        }
    }

    private String titleOf(int page, @Nullable String[] kept) {
        String title = page < kept.length ? kept[page] : null;
        if (title == null) {
            title = graph.titles().titleOf(page);
            if (page < kept.length) {
                kept[page] = title;
            }
        }
        return title;
    }
}
