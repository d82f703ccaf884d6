package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Completes titles on every real source, directly and through wrappers. */
class SuggestIT {
    private static final TestWiki WIKI = new TestWiki()
            .chain("Otter", "Ottawa", "Oslo", "Ёж & уж", "100% pure")
            .chain("GPS", "GPS signals", "Gpsd", "Bank of England", "McDonald", "СССР", "Star Wars: Andor")
            // More than one read takes, between the first spelling of a text and the title that it means.
            .chain(IntStream.range(2000, 2520).mapToObj(n -> "BAR " + n).toArray(String[]::new))
            .chain(IntStream.range(2000, 2520).mapToObj(n -> "MD " + n).toArray(String[]::new));

    @ParameterizedTest
    @EnumSource(RealSource.class)
    void offersTheArticlesThatGoOnFromTheText(RealSource kind) throws Exception {
        WikiDataSource source = kind.of(LocalWiki.shared("suggest", WIKI));
        try (WikiRepository wrapped = WikiGames.repository(
                        WikiGames.withFallback(WikiGames.rateLimited(source, 100_000), source))
                .build()) {
            for (WikiGame game : List.of(WikiGames.twoWay(source), WikiGames.twoWay(wrapped))) {
                assertThat(game.suggest("ott", 10)).containsExactlyInAnyOrder("Otter", "Ottawa");
                assertThat(game.suggest("Ott", 1)).hasSize(1);
                assertThat(game.suggest("ёж &", 10)).containsExactly("Ёж & уж");
                assertThat(game.suggest("100%", 10)).containsExactly("100% pure");
                assertThat(game.suggest("gps", 10))
                        .startsWith("GPS")
                        .containsExactlyInAnyOrder("GPS", "GPS signals", "Gpsd");
                assertThat(game.suggest("gps", 1)).containsExactly("GPS");
                assertThat(game.suggest("OTTE", 10)).containsExactly("Otter");
                assertThat(game.suggest("bank of e", 10)).containsExactly("Bank of England");
                assertThat(game.suggest("mcdon", 10)).containsExactly("McDonald");
                assertThat(game.suggest("ссср", 10)).containsExactly("СССР");
                assertThat(game.suggest("star wars: a", 10)).containsExactly("Star Wars: Andor");
                assertThat(game.suggest("talk:zz", 10)).isEmpty();
                assertThat(game.suggest("[[zz|", 10)).isEmpty();
                assertThat(game.suggest(" ", 10)).isEmpty();
            }
        }
    }
}
