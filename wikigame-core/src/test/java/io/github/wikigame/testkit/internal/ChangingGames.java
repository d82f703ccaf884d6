package io.github.wikigame.testkit.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.GameBuilder;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Plays a random game on a wiki that is edited, swapped and down between the moves, through random wrappers, and stores and
 * resumes it at random. It keeps its own record of what happened, and holds all else to a plain search.
 */
public final class ChangingGames {

    private final Random random;
    private final ChangingWiki wiki;
    private final GameRequest request;
    private final List<WikiRepository> repositories = new ArrayList<>();
    private final List<String> trail = new ArrayList<>();

    /** The pages that going back leads through, the present one first. */
    private final Deque<Stop> history = new ArrayDeque<>();

    private Referee referee;
    private Referee.Verdict verdict;

    /** Whether a cache or a snapshot that is confirmed may lack a shortcut until the next refresh. */
    private boolean mayLag;

    private boolean lags;

    private ChangingGames(Function<TestWiki, WikiDataSource> live, Random random) {
        this.random = random;
        this.wiki = new ChangingWiki(live, random);
        Rules rules = Rules.none();
        for (int rule = random.nextInt(4); rule > 0; rule--) {
            rules = random.nextBoolean() ? rules.avoiding(List.of(anyTitle("P"))) : rules.via(anyTitle("PPR"));
        }
        this.request = GameRequest.of(anyTitle("PPR"), anyTitle("PPR"))
                .withRules(rules)
                .withMoreRules(Rules.none().avoiding(random.nextInt(4) == 0 ? List.of(anyTitle("P")) : List.of()));
    }

    /** Plays on live sources, each of which holds one state of the wiki. */
    public static void play(Function<TestWiki, WikiDataSource> live, Random random) {
        ChangingGames games = new ChangingGames(live, random);
        games.play(WikiGames.builder(games.wrapped(games.wiki)));
    }

    /** Plays on snapshots that are swapped, are confirmed live, or stand in for the live wiki. */
    public static void playWithSnapshots(Function<TestWiki, WikiDataSource> snapshots, Random random) {
        ChangingGames games = new ChangingGames(TestWiki::asSource, random);
        int kind = random.nextInt(3);
        if (kind == 0) {
            CircuitBreaker neverOpen = CircuitBreaker.ofDefaults("test");
            neverOpen.transitionToDisabledState();
            games.play(WikiGames.builder(
                    games.wrapped(WikiGames.withFallback(games.wiki, snapshots.apply(games.wiki.now()), neverOpen))));
            return;
        }
        games.repositories.add(
                WikiGames.repository(() -> snapshots.apply(games.wiki.now())).build());
        GameBuilder builder = WikiGames.builder(WikiGames.rateLimited(games.repositories.get(0), Integer.MAX_VALUE));
        games.mayLag = kind == 1;
        games.play(kind == 1 ? builder.confirmWith(games.wrapped(games.wiki)) : builder);
    }

    /** Renames a page of a shortest path between two calls of one search. Returns the clicks too many, or fails on "no path". */
    public static int extraClicksAfterRename(Function<TestWiki, WikiDataSource> live, Random random) {
        ChangingWiki wiki = new ChangingWiki(live, random);
        List<String> before = WikiGames.twoWay(wiki.now().asSource()).play("P0", "P1", ChangingWiki.PAGES);
        if (before.isEmpty()) {
            return 0;
        }
        wiki.renameAfter(1 + random.nextInt(before.size()), before.get(random.nextInt(before.size())));
        List<String> found = WikiGames.builder(wiki).maxCallsInFlight(1).build().play("P0", "P1", ChangingWiki.PAGES);

        assertThat(found).hasSizeGreaterThanOrEqualTo(before.size());
        wiki.now()
                .assertClickable(found.stream()
                        .map(page -> wiki.now().articleFor(page).orElseThrow())
                        .toList());
        return found.size() - before.size();
    }

    private WikiDataSource wrapped(WikiDataSource source) {
        WikiDataSource inner = source;
        for (int wrapper = random.nextInt(3); wrapper > 0; wrapper--) {
            switch (random.nextInt(3)) {
                case 0 -> inner = WikiGames.rateLimited(inner, Integer.MAX_VALUE);
                case 1 -> inner = WikiGames.withFallback(inner, wiki);
                default -> {
                    repositories.add(WikiGames.repository(inner).build());
                    inner = repositories.get(repositories.size() - 1);
                    mayLag = true;
                }
            }
        }
        return inner;
    }

    private void play(GameBuilder builder) {
        try {
            referee = Referee.of(builder.executor(Runnable::run).build()).withGoingBack(Referee.GoingBack.ONE_CLICK);
            verdict = referee.start(request);
            arrive(wiki.now().articleFor(request.start()).orElseThrow());
            for (int turn = 0; turn < 10; turn++) {
                change();
                if (random.nextInt(5) == 0) {
                    moveWhileFailing();
                } else if (!move()) {
                    verdict = resumed();
                    checkPresent();
                }
                checkPast();
            }
        } finally {
            repositories.forEach(WikiRepository::close);
        }
    }

    /** A live source keeps the titles that are banned for an hour, so those are not renamed. */
    private void change() {
        List<String> ofGame = Stream.concat(
                        waypoints().stream(), Stream.of(history.element().page()))
                .toList();
        for (int edit = random.nextInt(3); edit > 0; edit--) {
            wiki.edit(ofGame, banned());
            lags = true;
        }
        if (!mayLag || random.nextBoolean()) {
            repositories.forEach(WikiRepository::refresh);
            lags = false;
        }
    }

    /** Says whether a move was made. */
    private boolean move() {
        List<String> options = options();
        assertThat(referee.options(verdict)).isEqualTo(options);
        assertThat(referee.bestClick(verdict).stream())
                .isSubsetOf(options)
                .hasSize(clicksLeft(history.element()).orElse(0) > 0 ? 1 : 0);
        int choice = random.nextInt(10);
        if (history.element().won() || choice < 3) {
            return false;
        }
        if (history.size() > 1 && (choice == 3 || options.isEmpty())) {
            verdict = referee.back(verdict);
            trail.add(Referee.BACK);
            history.pop();
        } else if (!options.isEmpty()) {
            String page = referee.bestClick(verdict)
                    .filter(hint -> choice > 6)
                    .orElse(options.get(random.nextInt(options.size())));
            verdict = referee.next(verdict, page);
            arrive(page);
        } else {
            return false;
        }
        checkPresent();
        return true;
    }

    /** The move is accepted, or the source's failure is thrown. */
    private void moveWhileFailing() {
        List<String> options = options();
        wiki.callsUntilDown = random.nextInt(4);
        try {
            if (options.isEmpty() || random.nextBoolean()) {
                verdict = resumed();
            } else {
                String page = options.get(random.nextInt(options.size()));
                verdict = referee.next(verdict, page);
                assertThat(verdict.foul()).isEmpty();
                // A snapshot that stands in gives the title that it knows.
                arrive(verdict.path().get(verdict.path().size() - 1));
                assertThat(wiki.now().articleFor(history.element().page())).contains(page);
            }
        } catch (WikiSourceException e) {
            assertThat(wiki.callsUntilDown).isLessThan(4);
        } finally {
            wiki.callsUntilDown = Integer.MAX_VALUE;
        }
    }

    private Referee.Verdict resumed() {
        return referee.resume(wiki.hasDeleted || random.nextBoolean() ? verdict.request() : request, verdict.trail());
    }

    private void checkPast() {
        assertThat(verdict.foul()).isEmpty();
        assertThat(verdict.trail()).isEqualTo(trail);
        assertThat(verdict.clicks()).isEqualTo(trail.size() - 1);
        assertThat(verdict.isFinished()).isEqualTo(history.element().won());
        if (verdict.isFinished()) {
            assertThat(referee.score(verdict).extraClicks()).isNotNegative();
        }
    }

    private void checkPresent() {
        OptionalInt left = clicksLeft(history.element());
        checkDistance(verdict.clicksLeft(), left);
        checkDistance(referee.review(verdict).clicksLeft(), left);
        List<String> best = new ArrayList<>();
        for (Referee.Move option : referee.rateOptions(verdict)) {
            OptionalInt after = clicksLeft(after(option.title()));
            checkDistance(option.clicksLeft(), after);
            if (after.isPresent() && after.getAsInt() == left.orElseThrow() - 1) {
                best.add(option.title());
            }
        }
        List<String> way = referee.bestPath(verdict);
        checkDistance(way.isEmpty() && left.orElse(1) > 0 ? OptionalInt.empty() : OptionalInt.of(way.size()), left);
        if (!way.isEmpty()) {
            wiki.now()
                    .assertClickable(Stream.concat(
                                    wiki.now().articleFor(history.element().page()).stream(), way.stream())
                            .toList());
            assertThat(way.get(0)).isIn(lags ? options() : best);
        }
        assertThat(referee.bestClicks(verdict))
                .isSubsetOf(options())
                .matches(hints -> lags || hints.equals(best), "equals " + best);
    }

    private void checkDistance(OptionalInt given, OptionalInt plain) {
        assertThat(given.isPresent()).as("%s for %s", given, plain).isEqualTo(plain.isPresent());
        assertThat(given.orElse(0)).isBetween(plain.orElse(0), lags ? Integer.MAX_VALUE : plain.orElse(0));
    }

    private void arrive(String page) {
        history.push(after(page));
        trail.add(page);
    }

    private Stop after(String page) {
        Optional<String> article = wiki.now().articleFor(page);
        List<String> required = request.rules().required();
        int visited = history.isEmpty() ? 0 : history.element().visited();
        while (visited < required.size() && article.equals(wiki.now().articleFor(required.get(visited)))) {
            visited++;
        }
        return new Stop(
                page,
                visited,
                visited == required.size() && article.equals(wiki.now().articleFor(request.end())));
    }

    private List<String> options() {
        return wiki.now().articleFor(history.element().page()).stream()
                .flatMap(page -> wiki.now().clicksFrom(page).stream())
                .filter(page -> !history.element().won() && !bannedNow().contains(page))
                .sorted()
                .toList();
    }

    private OptionalInt clicksLeft(Stop stop) {
        int clicks = 0;
        Optional<String> from = wiki.now().articleFor(stop.page());
        for (String waypoint : stop.won()
                ? List.<String>of()
                : waypoints().subList(stop.visited() + 1, waypoints().size())) {
            Optional<String> to = wiki.now().articleFor(waypoint);
            String answer = from.isEmpty() || to.isEmpty()
                    ? "no-path"
                    : wiki.now().solve(from.get(), to.get(), bannedNow()).answer();
            if (answer.equals("no-path")) {
                return OptionalInt.empty();
            }
            clicks += Integer.parseInt(answer);
            from = to;
        }
        return OptionalInt.of(clicks);
    }

    private List<String> waypoints() {
        return Stream.of(List.of(request.start()), request.rules().required(), List.of(request.end()))
                .flatMap(List::stream)
                .toList();
    }

    private Set<String> banned() {
        return new HashSet<>(request.rules().avoided());
    }

    private Set<String> bannedNow() {
        Set<String> banned = banned();
        waypoints().forEach(title -> wiki.now().articleFor(title).ifPresent(banned::remove));
        return banned;
    }

    private String anyTitle(String kinds) {
        return kinds.charAt(random.nextInt(kinds.length())) + "" + random.nextInt(ChangingWiki.PAGES);
    }

    private record Stop(String page, int visited, boolean won) {}
}
