package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.testkit.TestWiki;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class GameStoreTest {
    private static final GameRequest REQUEST = GameRequest.of("A", "E");

    private final Map<String, String> entries = new ConcurrentHashMap<>();
    private final Probe source = new Probe(new TestWiki().chain("A", "B & 100% Я", "C", "D", "E"));
    private volatile UnaryOperator<String> onReading = value -> value;

    @Test
    void aGameOfOneReplicaCostsAnotherNoCall() {
        GameResult.Found first = (GameResult.Found) share(replica("wiki"), REQUEST);

        GameResult.Found second =
                (GameResult.Found) WikiGames.twoWay(replica("wiki")).solve(REQUEST);

        assertThat(second.path()).isEqualTo(first.path());
        assertThat(second.cost().sourceCalls()).isZero();
    }

    @Test
    void otherRulesAnotherWikiOrARefreshShareNothing() {
        share(replica("wiki"), REQUEST);
        WikiRepository refreshed = replica("wiki");
        refreshed.refresh();

        assertThat(List.of(
                        WikiGames.twoWay(replica("other")).solve(REQUEST),
                        WikiGames.twoWay(replica("wiki"))
                                .solve(REQUEST.withRules(Rules.none().avoidingMatching(Pattern.compile("C")))),
                        WikiGames.twoWay(replica("wiki"))
                                .solve(REQUEST.withRules(Rules.none().avoidingIf("C"::equals))),
                        WikiGames.twoWay(refreshed).solve(REQUEST)))
                .allMatch(result -> result.cost().sourceCalls() > 0);
    }

    @Test
    void gamesWithOtherHouseRulesShareNothingWhenTheRequestHasBansToo() {
        Probe forked = new Probe(
                new TestWiki().chain("A", "B", "E").chain("A", "C", "E").chain("A", "D", "E"));
        GameRequest request = REQUEST.withRules(Rules.none().avoiding(List.of("D")));
        WikiGames.builder(replica("wiki", forked))
                .rules(Rules.none().avoiding(List.of("B")))
                .build()
                .solve(request);
        Probe.await(() -> !entries.isEmpty());

        GameResult result = WikiGames.builder(replica("wiki", forked))
                .rules(Rules.none().avoiding(List.of("C")))
                .build()
                .solve(request);

        assertThat(((GameResult.Found) result).path()).containsExactly("A", "B", "E");
    }

    @Test
    void proseGamesShareNothingWithOthers() {
        share(replica("wiki"), REQUEST);

        WikiDataSource prose = new ProseSource(new TestWiki().chain("A", "Prose", "E"));

        assertThat(WikiGames.twoWay(replica("wiki", prose)).play("A", "E", 9)).containsExactly("A", "Prose", "E");
    }

    @Test
    void aStoreThatFailsHangsOrHoldsRubbishCostsAMiss() {
        share(replica("wiki"), REQUEST);
        CompletableFuture<String> never = new CompletableFuture<>();
        List<UnaryOperator<String>> faults = List.of(
                value -> "",
                value -> value.replace(" C ", " X "),
                value -> value.substring(0, value.length() - 2),
                value -> never.join(),
                value -> {
                    throw new IllegalStateException("Down");
                });

        for (UnaryOperator<String> fault : faults) {
            onReading = fault;
            int before = source.calls.get();

            assertThat(WikiGames.twoWay(replica("wiki")).play("A", "E", Integer.MAX_VALUE))
                    .contains("C");
            assertThat(source.calls.get()).isGreaterThan(before);
        }
        never.complete("");
    }

    private GameResult share(WikiRepository replica, GameRequest request) {
        GameResult result = WikiGames.twoWay(replica).solve(request);
        Probe.await(() -> !entries.isEmpty());
        return result;
    }

    private WikiRepository replica(String wiki) {
        return replica(wiki, source);
    }

    private WikiRepository replica(String wiki, WikiDataSource source) {
        return WikiGames.repository(source)
                .sharedThrough(
                        new GameStore() {
                            @Override
                            public Optional<String> get(String key) {
                                return Optional.ofNullable(entries.get(key)).map(onReading);
                            }

                            @Override
                            public void put(String key, String value, Duration expiry) {
                                entries.put(key, value);
                            }
                        },
                        wiki)
                .build();
    }
}
