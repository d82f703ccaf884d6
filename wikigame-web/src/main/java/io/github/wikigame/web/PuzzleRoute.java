package io.github.wikigame.web;

import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.Puzzles;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** What {@code /api/puzzle} answers. */
final class PuzzleRoute {

    private static final int MAX_CLICKS = 10;

    private final Puzzles puzzles;
    private final long dailySeed;

    /** A search for a puzzle may hold tens of bytes an article, so they take turns. */
    private final Lock turn = new ReentrantLock(true);

    PuzzleRoute(WikiGame game, long dailySeed) {
        this.puzzles = Puzzles.of(game);
        this.dailySeed = dailySeed;
    }

    boolean isAvailable() {
        return puzzles.isAvailable();
    }

    Map<String, Object> answer(Query query, Rules rules) throws InterruptedException {
        Optional<Integer> clicks = query.number("clicks", 1, MAX_CLICKS);
        Optional<Integer> seed = query.number("seed", 0, Integer.MAX_VALUE);
        if (clicks.isPresent() ? query.optional("date").isPresent() : seed.isPresent()) {
            throw new IllegalArgumentException(
                    "Give \"clicks\" and any \"seed\" for a new puzzle, or any \"date\" for a day's.");
        }
        LocalDate day = dayOf(query);
        Puzzles ruled = puzzles.withRules(rules);
        turn.lockInterruptibly();
        try {
            Optional<Puzzles.Puzzle> found = clicks.isEmpty()
                    ? ruled.withSeed(dailySeed).daily(day)
                    : seed.map(ruled::withSeed)
                            .orElse(ruled)
                            .pairs(clicks.get(), 1)
                            .findFirst();
            Puzzles.Puzzle puzzle = found.orElseThrow(() ->
                    new Refusal(404, "no-puzzle", "No two articles that far apart turned up. Try another length."));
            return Map.of(
                    "from", puzzle.request().start(), "to", puzzle.request().end(), "clicks", puzzle.clicks());
        } finally {
            turn.unlock();
        }
    }

    /** A future day's puzzle is refused, since a secret seed would otherwise hide nothing. */
    private static LocalDate dayOf(Query query) {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        try {
            return Optional.of(query.optional("date").map(LocalDate::parse).orElse(today))
                    .filter(day -> !day.isAfter(today))
                    .orElseThrow(() -> new IllegalArgumentException("\"date\" must not be after today, in UTC."));
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException("\"date\" must be a day such as 2026-12-01.", e);
        }
    }
}
