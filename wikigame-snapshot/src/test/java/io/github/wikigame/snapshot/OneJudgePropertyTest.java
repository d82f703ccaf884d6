package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.GameBuilder;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Plays random games on random wikis, through random stacks of wrappers, with a live wiki that has drifted from the
 * snapshot. The solver and the referee must agree on every one.
 */
class OneJudgePropertyTest {
    private static final int PAGES = 14;

    private final AtomicInteger liveCalls = new AtomicInteger();

    @Property(seed = "21")
    void hintsKeepTheirPromiseAndTheSolversPathsPassTheReferee(@ForAll long seed) {
        Random random = new Random(seed);
        withAnyGame(random, (game, request) -> {
            Referee referee = Referee.of(game);
            Stream.of(game.solve(request))
                    .filter(GameResult.Found.class::isInstance)
                    .forEach(found -> assertFinishes(referee, request, ((GameResult.Found) found).path()));
            game.shortestPaths(request).stream().limit(4).forEach(path -> assertFinishes(referee, request, path));
            followHints(referee, request, random);
        });
    }

    @Example
    void aStartThatWasMergedIntoAnotherPageIsMeasuredAlikeClickByClickAndWhole() {
        hintsKeepTheirPromiseAndTheSolversPathsPassTheReferee(-45848);
    }

    @Property(seed = "22")
    void longerPathsComeShorterFirstAndPassTheReferee(@ForAll long seed) {
        withAnyGame(new Random(seed), (game, request) -> {
            try {
                List<List<String>> paths = game.pathsWithin(request, 2).limit(6).toList();
                assertThat(paths).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.comparing(List::size));
                paths.forEach(path -> assertFinishes(Referee.of(game), request, path));
            } catch (UnsupportedOperationException e) {
                assertThat(e).hasMessageContaining("required pages");
            }
        });
    }

    @Property(seed = "23")
    void noSourceIsCalledMoreOftenThanTheBudgetAllows(@ForAll long seed) {
        Random random = new Random(seed);
        withAnyGame(random, (game, unlimited) -> {
            int budget = 1 + random.nextInt(12);
            GameRequest request = unlimited.withCallBudget(budget);
            Referee referee = Referee.of(game);
            List<String> path =
                    game.shortestPaths(unlimited).stream().findFirst().orElse(List.of(request.start()));
            within(budget, () -> game.solve(request));
            within(budget, () -> game.shortestPaths(request));
            within(budget, () -> referee.check(request, path.subList(0, 1)))
                    .flatMap(start -> within(budget, () -> referee.bestClicks(start)))
                    .ifPresent(hints -> assertThat(hints)
                            .allMatch(hint -> referee.check(unlimited, List.of(path.get(0), hint))
                                    .isLegal()));
            within(budget, () -> referee.check(request, path));
        });
    }

    private <T> Optional<T> within(int budget, Supplier<T> work) {
        liveCalls.set(0);
        try {
            return Optional.of(work.get());
        } catch (SearchLimitException e) {
            return Optional.empty();
        } finally {
            assertThat(liveCalls).hasValueLessThanOrEqualTo(budget);
        }
    }

    private static void assertFinishes(Referee referee, GameRequest request, List<String> path) {
        Referee.Verdict verdict = referee.check(request, path);
        assertThat(verdict.isFinished()).as("%s: %s", path, verdict).isTrue();
    }

    private static void followHints(Referee referee, GameRequest request, Random random) {
        List<String> trail = new ArrayList<>(List.of(request.start()));
        Referee.Verdict verdict = referee.check(request, trail);
        int promised = verdict.clicksLeft().orElse(-1);
        for (List<String> hints = referee.bestClicks(verdict); !hints.isEmpty(); hints = referee.bestClicks(verdict)) {
            String hint = random.nextBoolean() ? referee.bestClick(verdict).orElseThrow() : any(hints, random);
            assertThat(referee.options(verdict)).contains(hint);
            trail.add(hint);
            verdict = referee.next(verdict, hint);
            assertThat(verdict.toJson()).isEqualTo(referee.check(request, trail).toJson());
            assertThat(verdict.isLegal()).as("%s: %s", trail, verdict).isTrue();
            assertThat(trail.size() - 1).isLessThanOrEqualTo(promised);
        }
        assertThat(verdict.isFinished()).isEqualTo(promised >= 0 && promised <= request.maxDepth());
        if (verdict.isFinished()) {
            assertThat(referee.score(verdict).extraClicks()).isZero();
        }
    }

    private void withAnyGame(Random random, BiConsumer<WikiGame, GameRequest> check) {
        TestWiki before = new TestWiki();
        IntStream.range(0, PAGES).forEach(page -> before.page("P" + page));
        IntStream.range(0, 3).forEach(name -> before.redirect("R" + name, "P" + random.nextInt(PAGES)));
        List<String> names = List.copyOf(before.pages());
        IntStream.range(0, 3 * PAGES).forEach(link -> before.link("P" + random.nextInt(PAGES), any(names, random)));
        // The wiki alone, the snapshot alone, or the snapshot confirmed.
        int kind = Math.min(2, random.nextInt(6));
        TestWiki now = kind == 2 ? drifted(before, random) : before;
        List<String> present = now.pages().stream()
                .filter(name -> now.articleFor(name).isPresent())
                .toList();
        Rules house = anyRules(present, kind > 0, random);
        List<WikiRepository> caches = new ArrayList<>();
        try (WikiSnapshot snapshot = snapshotOf(before, random)) {
            WikiDataSource live = stack(counted(now), random, caches);
            GameBuilder builder = WikiGames.builder(kind == 0 ? live : stack(snapshot, random, caches))
                    .executor(Runnable::run)
                    .rules(house);
            if (kind == 2) {
                builder.confirmWith(live);
            }
            check.accept(
                    builder.build(),
                    GameRequest.of(any(present, random), any(present, random))
                            .withMaxDepth(random.nextBoolean() ? Integer.MAX_VALUE : random.nextInt(6))
                            .withRules(random.nextBoolean() ? house : anyRules(present, kind > 0, random)));
        } finally {
            caches.forEach(WikiRepository::close);
        }
    }

    /** Renames, merges, deletes and creates pages, changes redirects, and adds and removes links. */
    private static TestWiki drifted(TestWiki before, Random random) {
        Map<String, String> redirects = new TreeMap<>(before.redirects());
        Map<String, String> textOf = new TreeMap<>();
        before.articles().forEach(page -> textOf.put(page, page));
        for (int edit = random.nextInt(5); edit > 0; edit--) {
            String page = any(List.copyOf(textOf.keySet()), random);
            switch (random.nextInt(6)) {
                case 0, 1 -> {
                    textOf.put("Moved " + edit, textOf.remove(page));
                    redirects.put(page, "Moved " + edit);
                }
                case 2 -> {
                    textOf.remove(page);
                    redirects.put(page, any(List.copyOf(textOf.keySet()), random));
                }
                case 3 -> textOf.remove(page);
                case 4 -> redirects.put("R" + random.nextInt(3), page);
                default -> {
                    String created = random.nextBoolean() ? "New " + edit : "R" + random.nextInt(3);
                    redirects.remove(created);
                    textOf.put(created, textOf.get(page));
                }
            }
        }
        TestWiki now = new TestWiki();
        redirects.forEach(now::redirect);
        List<String> pages = List.copyOf(textOf.keySet());
        textOf.forEach((page, text) -> {
            now.page(page);
            before.links().getOrDefault(text, Set.of()).stream()
                    .filter(link -> random.nextInt(8) > 0)
                    .forEach(link -> now.link(page, link));
            if (random.nextInt(3) == 0) {
                now.link(page, any(pages, random));
            }
        });
        return now;
    }

    private static Rules anyRules(List<String> titles, boolean byClass, Random random) {
        Rules rules = Rules.none();
        for (int rule = random.nextInt(3); rule > 0; rule--) {
            rules = switch (random.nextInt(byClass ? 6 : 3)) {
                case 0 -> rules.avoiding(List.of(any(titles, random), "P" + random.nextInt(PAGES)));
                case 1 -> rules.avoidingMatching(Pattern.compile(random.nextInt(10) + "$"));
                case 2 -> rules.via(any(titles, random));
                case 3 -> rules.avoidingCategory("Banned");
                case 4 -> rules.avoidingDisambiguation();
                default -> rules.avoidingMostLinked(1);
            };
        }
        return rules;
    }

    private static WikiSnapshot snapshotOf(TestWiki wiki, Random random) {
        return WikiSnapshot.inMemory("testwiki", Snapshots.DAY, list -> {
            wiki.articles().forEach(list::page);
            wiki.articles().forEach(from -> wiki.clicksFrom(from).forEach(to -> list.link(from, to)));
            wiki.redirects().forEach(list::redirect);
            list.category("P" + random.nextInt(PAGES), "Banned");
            list.disambiguation("P" + random.nextInt(PAGES));
        });
    }

    private static WikiDataSource stack(WikiDataSource source, Random random, List<WikiRepository> caches) {
        WikiDataSource inner = source;
        for (int wrapper = random.nextInt(4); wrapper > 0; wrapper--) {
            inner = switch (random.nextInt(4)) {
                case 0 -> WikiGames.rateLimited(inner, Integer.MAX_VALUE);
                case 1 -> WikiGames.withFallback(inner, source);
                // A snapshot that stands in for a failing source is no snapshot to confirm.
                case 2 ->
                    source instanceof WikiSnapshot ? inner : WikiGames.withFallback(FreshAnswersTest.down(), inner);
                default -> {
                    caches.add(WikiGames.repository(inner).build());
                    yield caches.get(caches.size() - 1);
                }
            };
        }
        return inner;
    }

    private WikiDataSource counted(TestWiki wiki) {
        WikiDataSource source = wiki.asSource();
        return new WikiDataSource() {
            @Override
            public List<String> getLinksByTitle(String title) {
                liveCalls.incrementAndGet();
                return source.getLinksByTitle(title);
            }

            @Override
            public List<String> getBacklinksByTitle(String title) {
                liveCalls.incrementAndGet();
                return source.getBacklinksByTitle(title);
            }

            @Override
            public Optional<String> resolve(String title) {
                liveCalls.incrementAndGet();
                return source.resolve(title);
            }
        };
    }

    private static String any(List<String> titles, Random random) {
        return titles.get(random.nextInt(titles.size()));
    }
}
