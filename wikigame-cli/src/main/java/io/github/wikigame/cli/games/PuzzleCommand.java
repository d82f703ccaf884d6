package io.github.wikigame.cli.games;

import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.GameRequest;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.core.Puzzles;
import java.util.Iterator;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code wikigame puzzle}. */
@Command(
        name = "puzzle",
        description = "Picks random pairs at an exact distance. Exits with 1 if too few turn up.",
        sortOptions = false)
public final class PuzzleCommand extends GameCommand {
    private static final int USUAL_CLICKS = 4;

    @Option(names = "--clicks", paramLabel = "N", description = "The length of the shortest path (default: 4).")
    private @Nullable Integer givenClicks;

    @Option(names = "--pairs", paramLabel = "N", description = "How many different pairs to print (default: 1).")
    private int pairs = 1;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same pairs (default: a random one).")
    private long seed = ThreadLocalRandom.current().nextLong();

    @Mixin
    private PuzzleOptions puzzleOptions = new PuzzleOptions();

    @Override
    protected int run(Sources sources) {
        int clicks = requireNonNullElse(givenClicks, USUAL_CLICKS);
        require(clicks > 0, "--clicks must be 1 or more.");
        require(pairs > 0, "--pairs must be 1 or more.");
        Iterator<Puzzles.Puzzle> puzzles = puzzleOptions
                .of(game(sources), givenClicks != null)
                .withSeed(seed)
                .pairs(clicks, pairs)
                .iterator();
        int printed = 0;
        for (; puzzles.hasNext(); printed++) {
            GameRequest puzzle = puzzles.next().request();
            terminal().row(puzzle.start(), puzzle.end());
        }
        if (printed == pairs) {
            return Exit.DONE;
        }
        terminal()
                .say("No " + (printed == 0 ? "" : "further ") + "pair at " + counted(clicks, "click")
                        + " turned up. Try another distance, or a lower --min-backlinks.");
        return Exit.NO_PATH;
    }
}
