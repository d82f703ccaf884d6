package io.github.wikigame.cli.games;

import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.WikiGame;
import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.table.RowReader;
import io.github.wikigame.core.Puzzles;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which articles may be the ends of a puzzle. */
final class PuzzleOptions {
    @Option(
            names = "--min-backlinks",
            paramLabel = "N",
            description =
                    "Draw among all pages that this many articles link to (default: 0 with --clicks; else well linked pages).")
    private @Nullable Integer minBacklinks;

    @Option(
            names = "--starts",
            paramLabel = "FILE",
            description = "Take the starts from this file, a title a line. They repeat when they run out.")
    private @Nullable Path starts;

    @Option(names = "--goals", paramLabel = "FILE", description = "The same for the goals.")
    private @Nullable Path goals;

    /** Returns a game's puzzles. Takes whether {@code --clicks} is given. */
    Puzzles of(WikiGame game, boolean hasClicks) {
        Puzzles puzzles = Puzzles.of(game).withStarts(read(starts, "--starts")).withGoals(read(goals, "--goals"));
        int fewest = requireNonNullElse(minBacklinks, 0);
        Subcommand.require(fewest >= 0, "--min-backlinks must be 0 or more.");
        return hasClicks || minBacklinks != null ? puzzles.withMinBacklinks(fewest) : puzzles;
    }

    private static List<String> read(@Nullable Path file, String option) {
        if (file == null) {
            return List.of();
        }
        List<String> titles = RowReader.titles(file);
        Subcommand.require(
                !titles.isEmpty(), file + " holds no titles. Give a title a line, or leave out " + option + ".");
        return titles;
    }
}
