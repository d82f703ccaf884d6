package io.github.wikigame.cli.snapshots;

import static java.util.Comparator.comparingInt;

import io.github.wikigame.snapshot.WikiSnapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How well a wiki is linked. The components are the fields of {@code report --json}, which docs/analysis.md defines. Titles
 * are sorted, and groups come largest first, so the report does not depend on how the file numbers its articles.
 *
 * @param from the own title of the start; null if the wiki has no articles
 * @param depths at index n, the number of articles that are n clicks from the start
 */
record LinkReport(
        String wiki,
        String date,
        @Nullable String from,
        int articles,
        long links,
        List<Integer> depths,
        List<String> unreachable,
        List<String> deadEnds,
        List<String> orphans,
        List<List<String>> islands,
        List<List<String>> traps,
        List<Linked> mostLinked) {

    static LinkReport of(WikiSnapshot snapshot, String from, int mostLinked) {
        try (WikiSnapshot.Distances distances = snapshot.distancesFrom(from)) {
            List<String> titles = new ArrayList<>(snapshot.articleCount());
            BitSet deadEnds = new BitSet();
            BitSet orphans = new BitSet();
            snapshot.articles().forEach(article -> {
                deadEnds.set(titles.size(), article.linkCount() == 0);
                orphans.set(titles.size(), article.backlinkCount() == 0);
                titles.add(article.title());
            });
            int start = titles.indexOf(snapshot.article(from).title());
            // The first article is well linked, so a table to or from it usually spares reading most links.
            String hub = titles.get(0);
            List<int[]> islands = Islands.of(snapshot, start, distances, hub);
            return new LinkReport(
                    snapshot.wiki(),
                    snapshot.date().toString(),
                    titles.get(start),
                    titles.size(),
                    snapshot.linkCount(),
                    distances.histogram(),
                    sorted(
                            titles,
                            IntStream.range(0, titles.size())
                                    .filter(article -> distances.clicks(article).isEmpty())),
                    sorted(titles, deadEnds.stream()),
                    sorted(titles, orphans.stream()),
                    groups(titles, islands),
                    groups(titles, Traps.of(snapshot, start, islands, hub)),
                    snapshot.mostLinked(mostLinked).stream()
                            .filter(article -> article.backlinkCount() > 0)
                            .map(article -> new Linked(article.title(), article.backlinkCount()))
                            .toList());
        }
    }

    static LinkReport ofEmpty(WikiSnapshot snapshot) {
        return new LinkReport(
                snapshot.wiki(),
                snapshot.date().toString(),
                null,
                0,
                0,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
    }

    private static List<String> sorted(List<String> titles, IntStream articles) {
        return articles.mapToObj(titles::get).sorted().toList();
    }

    private static List<List<String>> groups(List<String> titles, List<int[]> groups) {
        return groups.stream()
                .map(group -> sorted(titles, Arrays.stream(group)))
                .sorted(comparingInt((List<String> group) -> -group.size()).thenComparing(group -> group.get(0)))
                .toList();
    }

    record Linked(String title, int backlinks) {}
}
