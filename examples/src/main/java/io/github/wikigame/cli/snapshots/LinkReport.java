package io.github.wikigame.cli.snapshots;

import static java.util.Comparator.comparingInt;

import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.snapshot.WikiSnapshot.Article;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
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

    static LinkReport of(WikiSnapshot snapshot, String typedStart, int mostLinked) {
        try (WikiSnapshot.Distances distances = snapshot.distancesFrom(typedStart)) {
            List<Article> all = snapshot.articles().toList();
            int start = IntStream.range(0, all.size())
                    .filter(article -> distances.clicks(article).orElse(-1) == 0)
                    .findFirst()
                    .orElseThrow();
            List<int[]> islands = Islands.of(snapshot, start, distances);
            List<int[]> traps = Traps.of(snapshot, start, islands);
            return new LinkReport(
                    snapshot.wiki(),
                    snapshot.date().toString(),
                    all.get(start).title(),
                    all.size(),
                    snapshot.linkCount(),
                    distances.histogram(),
                    titles(all, article -> distances.clicks(article).isEmpty()),
                    titles(all, article -> all.get(article).linkCount() == 0),
                    titles(all, article -> all.get(article).backlinkCount() == 0),
                    groups(all, islands),
                    groups(all, traps),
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

    private static List<String> titles(List<Article> all, IntPredicate listed) {
        return titles(all, IntStream.range(0, all.size()).filter(listed));
    }

    private static List<String> titles(List<Article> all, IntStream articles) {
        String[] titles = articles.mapToObj(article -> all.get(article).title()).toArray(String[]::new);
        Arrays.parallelSort(titles);
        return Arrays.asList(titles);
    }

    private static List<List<String>> groups(List<Article> all, List<int[]> groups) {
        return groups.stream()
                .map(group -> titles(all, Arrays.stream(group)))
                .sorted(comparingInt((List<String> titles) -> -titles.size()).thenComparing(titles -> titles.get(0)))
                .toList();
    }

    record Linked(String title, int backlinks) {}
}
