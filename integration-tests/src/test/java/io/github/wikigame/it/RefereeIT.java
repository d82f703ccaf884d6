package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.internal.RandomGames;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Judges games click by click on every real source. */
class RefereeIT {
    private static final TestWiki WIKI = RandomGames.wiki(new Random(1))
            .chain("Start", "Plain page", "Goal")
            .link("Start", "Alias")
            .redirect("Alias", "Far")
            .redirect("Other alias", "Far")
            .link("Start", "Hub 77")
            .page("Far")
            .page("Hub");

    static {
        IntStream.range(0, 120).forEach(i -> WIKI.redirect("Hub " + i, "Hub"));
    }

    @ParameterizedTest
    @EnumSource(RealSource.class)
    void movesOneAtATimeGiveTheVerdictOnTheWholeTrail(RealSource kind) throws Exception {
        WikiDataSource source = kind.of(LocalWiki.shared("referee", WIKI));

        IntStream.range(0, 4)
                .forEach(seed ->
                        RandomGames.play(WIKI, source, new Random(kind.name().hashCode() + (long) seed)));
    }

    @ParameterizedTest
    @CsvSource({
        "Plain page, Plain page, 1",
        "plain_page, Plain page, 1",
        "https://example.org/wiki/Plain_page#Top, Plain page, 1",
        "Alias, Far, 1",
        "Far, Far, 2",
        "Other alias, Far, 2",
        "Hub, Hub, 2",
        "Goal, Start, 2",
        "Nowhere, Start, 1"
    })
    void withoutDistancesAClickTakesOneRequestOrTwoThroughARedirect(String typed, String page, int requests)
            throws IOException {
        LocalWiki wiki = LocalWiki.shared("referee", WIKI);
        Referee referee = Referee.of(WikiGames.twoWay(wiki.api().build())).withoutDistances();
        Referee.Verdict start = referee.check(GameRequest.of("Start", "Goal"), List.of("Start"));

        assertThat(wiki.requestsOf(
                        () -> assertThat(referee.next(start, typed).path()).endsWith(page)))
                .isEqualTo(requests);
    }
}
