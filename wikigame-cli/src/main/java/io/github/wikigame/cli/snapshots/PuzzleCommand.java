package io.github.wikigame.cli.snapshots;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.options.RuleOptions;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.time.Duration;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code wikigame puzzle}. */
@Command(
        name = "puzzle",
        description = "Picks random pairs at an exact distance. Exits with 1 if too few turn up.",
        sortOptions = false)
public final class PuzzleCommand extends SnapshotCommand {
    private static final int MOST_REPEATS = 50;
    private static final Duration TIME_LIMIT = Duration.ofMinutes(5);

    @Option(names = "--clicks", paramLabel = "N", description = "The length of the shortest path (default: 4).")
    private int clicks = 4;

    @Option(names = "--pairs", paramLabel = "N", description = "How many different pairs to print (default: 1).")
    private int pairs = 1;

    @Option(
            names = "--min-backlinks",
            paramLabel = "N",
            description = "Use only pages that this many articles link to.")
    private int minBacklinks;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same pairs (default: a random one).")
    private long seed = ThreadLocalRandom.current().nextLong();

    @Mixin
    private RuleOptions ruleOptions = new RuleOptions();

    @Override
    int run(WikiSnapshot snapshot) {
        require(pairs > 0, "--pairs must be 1 or more.");
        Rules rules = ruleOptions.readFor(snapshot, terminal());
        int printed = rules.equals(Rules.none()) ? printWithoutRules(snapshot) : printUnder(rules, snapshot);
        if (printed == pairs) {
            return Exit.DONE;
        }
        terminal()
                .say("No " + (printed == 0 ? "" : "further ") + "pair at " + counted(clicks, "click")
                        + " turned up. Try another distance, or a lower --min-backlinks.");
        return Exit.NO_PATH;
    }

    private int printUnder(Rules rules, WikiSnapshot snapshot) {
        Iterator<GameRequest> puzzles =
                snapshot.puzzles(clicks, minBacklinks, rules, seed, TIME_LIMIT).iterator();
        int printed = 0;
        for (; printed < pairs && puzzles.hasNext(); printed++) {
            GameRequest puzzle = puzzles.next();
            terminal().row(puzzle.start(), puzzle.end());
        }
        return printed;
    }

    /** Draws each pair from a seed of its own, so that a seed gives the same pairs in every release. */
    private int printWithoutRules(WikiSnapshot snapshot) {
        Random seeds = new Random(seed);
        Set<GameRequest> found = new HashSet<>();
        for (int repeats = 0; found.size() < pairs; ) {
            Optional<GameRequest> puzzle = snapshot.puzzle(clicks, minBacklinks, seeds.nextLong());
            if (puzzle.isEmpty() || repeats == MOST_REPEATS) {
                break;
            }
            if (found.add(puzzle.get())) {
                terminal().row(puzzle.get().start(), puzzle.get().end());
                repeats = 0;
            } else {
                repeats++;
            }
        }
        return found.size();
    }
}
