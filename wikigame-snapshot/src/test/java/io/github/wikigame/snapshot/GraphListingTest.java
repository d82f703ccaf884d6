package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.testkit.TestWiki;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphListingTest {
    private final TestWiki wiki = new TestWiki().withRandomPages(300, 3, 4);
    private final WikiDataSource lists = wiki.asSource();
    private final WikiSnapshot snapshot = WikiSnapshot.inMemory("listed", Snapshots.DAY, list -> {
        wiki.articles().forEach(list::page);
        wiki.redirects().forEach(list::redirect);
        wiki.links()
                .forEach((from, targets) ->
                        targets.stream().filter(wiki.pages()::contains).forEach(to -> list.link(from, to)));
    });

    @Test
    void everyArticleIsListedOnceWithItsCounts() {
        assertThat(snapshot.articles().map(WikiSnapshot.Article::title))
                .containsExactlyInAnyOrderElementsOf(wiki.articles());
        assertThat(snapshot.articles()).allSatisfy(article -> {
            assertThat(lists.getLinksByTitle(article.title())).hasSize(article.linkCount());
            assertThat(lists.getBacklinksByTitle(article.title())).hasSize(article.backlinkCount());
            assertThat(snapshot.article(article.title().toLowerCase(Locale.ROOT)))
                    .isEqualTo(article);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 20, 1000})
    void theMostLinkedComeInOrderAndEqualsByTitle(int limit) {
        assertThat(snapshot.mostLinked(limit).stream().map(WikiSnapshot.Article::title))
                .containsExactlyElementsOf(wiki.articles().stream()
                        .sorted(Comparator.comparing((String title) ->
                                        -lists.getBacklinksByTitle(title).size())
                                .thenComparing(title -> title))
                        .limit(limit)
                        .toList());
    }

    @Test
    void everyLinkIsListedOnce() {
        List<String> listed = new ArrayList<>();

        snapshot.forEachLink((from, to) -> listed.add(from + " > " + to));

        assertThat(listed)
                .containsExactlyInAnyOrderElementsOf(wiki.articles().stream()
                        .flatMap(from -> wiki.clicksFrom(from).stream().map(to -> from + " > " + to))
                        .toList());
    }

    @Test
    void linksAreNumberedByThePlacesOfTheirArticles() {
        List<String> titles =
                snapshot.articles().map(WikiSnapshot.Article::title).toList();

        for (int article = 0; article < titles.size(); article++) {
            assertThat(snapshot.linksOf(article)).isSorted();
            assertThat(Arrays.stream(snapshot.linksOf(article)).mapToObj(titles::get))
                    .containsExactlyInAnyOrderElementsOf(wiki.clicksFrom(titles.get(article)));
        }
        assertThatIndexOutOfBoundsException().isThrownBy(() -> snapshot.linksOf(-1));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> snapshot.linksOf(titles.size()));
    }

    @Test
    void aSnapshotInMemoryIsWholeAndHasItsTime() {
        snapshot.verify();

        assertThat(snapshot.time()).isEqualTo("2026-12-01T00:00:00Z");
        assertThat(WikiSnapshot.inMemory("empty", Snapshots.DAY, list -> {}).articles())
                .isEmpty();
    }
}
