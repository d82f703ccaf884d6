package io.github.wikigame.examples.race;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Limit;
import io.github.wikigame.Rules;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.cli.console.Status;
import io.github.wikigame.core.Referee;
import io.github.wikigame.examples.entrants.Entrant;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Runs laps, all on one source and under the same rules and limits.
 *
 * @param source what the entrants call
 * @param wiki the same wiki without any delay, for titles and bans, which are no part of a lap
 * @param problems hears why a lap failed
 */
record Race(WikiDataSource source, WikiGame wiki, Rules rules, Limits limits, Consumer<String> problems) {
    /** Runs one of the short searches. They know no rules, so they play each leg on a wiki without the banned pages. */
    Lap run(String name, Function<WikiDataSource, Entrant> entrantOn, GameRequest game) throws InterruptedException {
        List<String> stops;
        try {
            stops = stopsOf(game);
        } catch (WikiGameException e) {
            return ended(game, name, e, 0, 0);
        }
        LapSource counted = new LapSource(source, titles -> withoutBanned(titles, stops), limits);
        FutureTask<OptionalInt> lap = new FutureTask<>(() -> clicksThrough(stops, entrantOn.apply(counted)));
        Thread runner = new Thread(lap, name);
        long started = System.nanoTime();
        runner.start();
        try {
            runner.join(limits.time().toMillis());
            if (lap.cancel(true)) {
                throw new SearchLimitException(Limit.TIME, 0, List.of());
            }
            return finished(game, name, Entrant.resultOf(lap), counted.calls(), millisSince(started));
        } catch (WikiGameException e) {
            return ended(game, name, e, counted.calls(), millisSince(started));
        } catch (UnsupportedOperationException noVirtualThreads) {
            return new Lap(game, name, Status.STOPPED, OptionalInt.empty(), "needs Java 21", 0, 0);
        } finally {
            // The next lap must not share the source with this one.
            runner.interrupt();
            runner.join();
        }
    }

    /** Runs the real engine, which has the rules already. */
    Lap run(String name, WikiGame library, GameRequest game) {
        try {
            GameResult result = library.solve(game.withTimeLimit(limits.time()).withCallBudget(limits.calls()));
            long calls = result.cost().sourceCalls();
            long millis = result.cost().time().toMillis();
            if (result instanceof GameResult.Stopped stop) {
                return stopped(game, name, stop.limit(), calls, millis);
            }
            return finished(
                    game,
                    name,
                    result instanceof GameResult.Found found ? OptionalInt.of(found.clicks()) : OptionalInt.empty(),
                    calls,
                    millis);
        } catch (WikiGameException e) {
            return ended(game, name, e, 0, 0);
        }
    }

    private List<String> stopsOf(GameRequest game) {
        GameRequest own =
                Referee.of(wiki).withoutDistances().start(game.withRules(rules)).request();
        return Stream.of(List.of(own.start()), own.rules().required(), List.of(own.end()))
                .flatMap(List::stream)
                .toList();
    }

    private List<String> withoutBanned(List<String> titles, List<String> stops) {
        if (rules.equals(Rules.none())) {
            return titles;
        }
        Set<String> banned = Set.copyOf(Referee.of(wiki).bannedAmong(titles, rules));
        return titles.stream()
                .filter(title -> !banned.contains(title) || stops.contains(title))
                .toList();
    }

    private static OptionalInt clicksThrough(List<String> stops, Entrant entrant) throws InterruptedException {
        int clicks = 0;
        for (int leg = 1; leg < stops.size(); leg++) {
            List<String> path = entrant.play(stops.get(leg - 1), stops.get(leg), Integer.MAX_VALUE);
            if (path.isEmpty()) {
                return OptionalInt.empty();
            }
            clicks += path.size() - 1;
        }
        return OptionalInt.of(clicks);
    }

    private static Lap finished(GameRequest game, String name, OptionalInt clicks, long calls, long millis) {
        Status status = clicks.isPresent() ? Status.FOUND : Status.NO_PATH;
        return new Lap(game, name, status, clicks, status.word, calls, millis);
    }

    private Lap ended(GameRequest game, String name, WikiGameException failure, long calls, long millis) {
        if (failure instanceof SearchLimitException stop) {
            return stopped(game, name, stop.limit(), calls, millis);
        }
        problems.accept(String.valueOf(failure.getMessage()));
        return new Lap(game, name, Status.of(failure), OptionalInt.empty(), Status.of(failure).word, calls, millis);
    }

    private Lap stopped(GameRequest game, String name, Limit limit, long calls, long millis) {
        String amount = switch (limit) {
            case TIME ->
                BigDecimal.valueOf(limits.time().toMillis(), 3)
                                .stripTrailingZeros()
                                .toPlainString() + " s";
            case CALLS -> limits.calls() + " calls";
            case PAGES -> limits.pages() + " pages";
        };
        return new Lap(game, name, Status.STOPPED, OptionalInt.empty(), "over " + amount, calls, millis);
    }

    private static long millisSince(long nanoTime) {
        return Duration.ofNanos(System.nanoTime() - nanoTime).toMillis();
    }

    /** The most that one lap may take. */
    record Limits(Duration time, long calls, long pages) {}
}
