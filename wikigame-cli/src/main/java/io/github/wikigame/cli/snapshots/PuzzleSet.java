package io.github.wikigame.cli.snapshots;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Picks the puzzles of a set, one length at a time. No goal comes twice, unless the goals are listed and run out. */
final class PuzzleSet {
    private final WikiSnapshot snapshot;
    private final Rules rules;
    private final Predicate<WikiSnapshot.Article> linked;
    private final Set<String> listedGoals;
    private final Duration timeLimit;
    private final Set<String> usedGoals = new HashSet<>();

    /** With no listed goals, any article that has enough backlinks may be one. */
    PuzzleSet(WikiSnapshot snapshot, Rules rules, int minBacklinks, Set<String> listedGoals, Duration timeLimit) {
        this.snapshot = snapshot;
        this.rules = rules;
        this.linked = article -> article.backlinkCount() >= minBacklinks;
        this.listedGoals = listedGoals;
        this.timeLimit = timeLimit;
    }

    /** Hands over each puzzle as it is found, and returns how many there were, which is less than the share if no more exist. */
    int pick(int clicks, int share, long seed, Consumer<GameRequest> action) {
        Predicate<WikiSnapshot.Article> listed = article -> listedGoals.contains(article.title());
        Predicate<WikiSnapshot.Article> unused =
                (listedGoals.isEmpty() ? linked : listed).and(article -> !usedGoals.contains(article.title()));
        Set<GameRequest> picked = new HashSet<>();
        Consumer<GameRequest> take = action.andThen(picked::add);
        // A stream repeats a goal only when all have had their turn.
        snapshot.puzzles(clicks, linked, unused, rules, seed, timeLimit)
                .takeWhile(puzzle -> usedGoals.add(puzzle.end()))
                .limit(share)
                .forEachOrdered(take);
        if (picked.size() < share && !listedGoals.isEmpty()) {
            snapshot.puzzles(clicks, linked, listed, rules, seed + 1, timeLimit)
                    .filter(puzzle -> !picked.contains(puzzle))
                    .limit(share - picked.size())
                    .forEachOrdered(take);
        }
        return picked.size();
    }
}
