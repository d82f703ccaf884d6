package io.github.wikigame.web;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Picks pairs to play, among articles that are well linked where there are such. */
final class Puzzles {
    static final int MAX_CLICKS = 10;

    private static final int CLICKS_TODAY = 3;

    /** The fewest backlinks of each end, in the order in which they are tried. */
    private static final List<Integer> FAME = List.of(50, 3, 0);

    /** Seeds take their starts from this many groups of articles in turn, so that successive seeds share none. */
    private static final int GROUPS = 32;

    /** Each goal that is tried costs a pass over the links, so a large wiki tries only a sample. */
    private static final long LINKS_TO_READ = 2_000_000_000;

    private final ServedWiki wiki;
    private final Duration timeLimit;

    /** A search for a puzzle may hold tens of bytes an article, so they take turns. */
    private final Lock turn = new ReentrantLock(true);

    private volatile @Nullable Daily daily;

    Puzzles(ServedWiki wiki, Duration timeLimit) {
        this.wiki = wiki;
        this.timeLimit = timeLimit;
    }

    /** The day in UTC is the seed, so every server with the same file sets the same puzzle. Once set, it outlasts its file. */
    Puzzle ofToday() throws InterruptedException {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        Daily known = daily;
        if (known != null && known.day().equals(today)) {
            return known.puzzle();
        }
        turn.lockInterruptibly();
        try {
            // Whoever had the turn before may have found it.
            known = daily;
            if (known == null || !known.day().equals(today)) {
                known = new Daily(
                        today, find(IntStream.iterate(CLICKS_TODAY, n -> n > 0, n -> n - 1), today.toEpochDay()));
                daily = known;
            }
            return known.puzzle();
        } finally {
            turn.unlock();
        }
    }

    Puzzle ofLength(int clicks, long seed) throws InterruptedException {
        return find(IntStream.of(clicks), seed);
    }

    private Puzzle find(IntStream lengths, long seed) throws InterruptedException {
        turn.lockInterruptibly();
        try (WikiSnapshot snapshot = wiki.holdSnapshot()) {
            if (snapshot == null) {
                throw new UnsupportedOperationException(
                        "Puzzles need a snapshot, and this server plays on the live wiki. Choose two articles yourself.");
            }
            for (int clicks : lengths.toArray()) {
                Optional<GameRequest> pair = pick(snapshot, clicks, seed);
                if (pair.isPresent()) {
                    return new Puzzle(pair.get().start(), pair.get().end(), clicks);
                }
            }
        } finally {
            turn.unlock();
        }
        throw new Refusal(404, "no-puzzle", "No two articles that far apart turned up. Try another length.");
    }

    /** Gives up fame first, and then the seed's own group, since a few remote pages would otherwise start most long puzzles. */
    private Optional<GameRequest> pick(WikiSnapshot snapshot, int clicks, long seed) {
        Optional<GameRequest> pair = Optional.empty();
        for (int backlinks : FAME) {
            pair = pair.or(() -> inGroup(snapshot, clicks, seed, GROUPS, backlinks));
        }
        return pair.or(() -> inGroup(snapshot, clicks, seed, GROUPS / 2, 0))
                .or(() -> inGroup(snapshot, clicks, seed, GROUPS / 8, 0))
                .or(() -> wiki.rules().equals(Rules.none())
                        ? snapshot.puzzle(clicks, 0, seed)
                        : snapshot.puzzles(clicks, 0, wiki.rules(), seed, timeLimit)
                                .findFirst());
    }

    private Optional<GameRequest> inGroup(WikiSnapshot snapshot, int clicks, long seed, int groups, int backlinks) {
        Predicate<WikiSnapshot.Article> famous = article -> article.backlinkCount() >= backlinks;
        long goals = snapshot.articles().filter(famous).count();
        double sample = (double) LINKS_TO_READ / (snapshot.linkCount() + 1) / goals;
        SplittableRandom random = new SplittableRandom(seed);
        AtomicLong dealt = new AtomicLong(seed);
        Predicate<WikiSnapshot.Article> inGroup = article -> dealt.getAndIncrement() % groups == 0;
        return snapshot.puzzles(
                        clicks,
                        inGroup.and(famous),
                        famous.and(article -> random.nextDouble() < sample),
                        wiki.rules(),
                        seed,
                        timeLimit)
                .findFirst();
    }

    /** Two articles, and the fewest clicks between them. */
    record Puzzle(String from, String to, int clicks) {}

    private record Daily(LocalDate day, Puzzle puzzle) {}
}
