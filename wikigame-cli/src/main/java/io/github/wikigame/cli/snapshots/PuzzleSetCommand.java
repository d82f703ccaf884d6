package io.github.wikigame.cli.snapshots;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.github.wikigame.GameRequest;
import io.github.wikigame.WikiGame;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.options.RuleOptions;
import io.github.wikigame.cli.table.RowReader;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.PuzzleTimeoutException;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code wikigame puzzles}. */
@Command(
        name = "puzzles",
        description =
                "Makes a set of puzzles with equal shares of each length; the shorter get any remainder. Exits with 1 if a"
                        + " share cannot be filled, and with 3 if a puzzle takes longer than --time-limit.",
        sortOptions = false)
public final class PuzzleSetCommand extends SnapshotCommand {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,4})(?:\\s*[-–]\\s*(\\d{1,4}))?");

    @Option(names = "--clicks", paramLabel = "N[-M]", description = "The lengths of the shortest paths (default: 3-6).")
    private String lengths = "3-6";

    @Option(names = "--count", paramLabel = "N", description = "How many puzzles in all (default: 100).")
    private int count = 100;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same set (default: a random one).")
    private @Nullable Long givenSeed;

    @Option(
            names = "--goals",
            paramLabel = "FILE",
            description = "Take the goals from this file, a title a line. They repeat when they run out.")
    private @Nullable Path goalsFile;

    @Option(
            names = "--min-backlinks",
            paramLabel = "N",
            description = "Use only pages that this many articles link to, apart from those of --goals.")
    private int minBacklinks;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Look this long for each puzzle (default: 60).")
    private double seconds = 60;

    @Option(names = "--json", description = "Print a JSON object a line, with the seed, and the count as a string.")
    private boolean json;

    @Mixin
    private RuleOptions ruleOptions = new RuleOptions();

    @Override
    int run(WikiSnapshot snapshot) {
        Matcher range = RANGE.matcher(lengths.strip());
        require(range.matches(), "--clicks must be a length or a range, such as 4 or 3-6.");
        int shortest = Integer.parseInt(range.group(1));
        int shares = Integer.parseInt(requireNonNullElse(range.group(2), range.group(1))) - shortest + 1;
        require(shortest > 0 && shares > 0, "--clicks must start at 1 or more, with the shorter length first.");
        require(count >= shares, "--count must be at least " + shares + ", one for each length.");
        require(minBacklinks >= 0, "--min-backlinks must be 0 or more.");
        require(seconds > 0, "--time-limit must be more than 0.");
        PuzzleSet set = new PuzzleSet(
                snapshot,
                ruleOptions.readFor(snapshot, terminal()),
                minBacklinks,
                goalsFile == null ? Set.of() : readGoals(goalsFile, snapshot),
                Duration.ofMillis((long) Math.ceil(seconds * 1000)));
        long seed = givenSeed != null ? givenSeed : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
        if (givenSeed == null) {
            terminal().say("To make this set again, add --seed " + seed);
        }
        WikiGame game = WikiGames.twoWay(snapshot);
        Random seeds = new Random(seed);
        int exit = Exit.DONE;
        for (int i = 0; i < shares; i++) {
            int clicks = shortest + i;
            int share = count / shares + (i < count % shares ? 1 : 0);
            exit = Math.max(
                    exit, fill(set, clicks, share, seeds.nextLong(), puzzle -> print(puzzle, clicks, game, seed)));
        }
        return exit;
    }

    private int fill(PuzzleSet set, int clicks, int share, long seed, Consumer<GameRequest> action) {
        String name = "The share of " + counted(share, "puzzle") + " at " + counted(clicks, "click");
        try {
            int found = set.pick(clicks, share, seed, action);
            if (found == share) {
                return Exit.DONE;
            }
            terminal()
                    .say(
                            name + " got only " + found + ": no "
                                    + (goalsFile == null ? "unused goal" : "goal of the file that the rules allow")
                                    + " has a further start that far away. Try other --clicks, or a lower --count or --min-backlinks.");
            return Exit.NO_PATH;
        } catch (PuzzleTimeoutException e) {
            terminal().say(name + " is not full, because time ran out. Raise --time-limit, or try other --clicks.");
            return Exit.FAILED;
        }
    }

    private void print(GameRequest puzzle, int clicks, WikiGame game, long seed) {
        String paths = game.shortestPaths(puzzle).count().toString();
        if (json) {
            terminal()
                    .out()
                    .println(JsonNodeFactory.instance
                            .objectNode()
                            .put("start", puzzle.start())
                            .put("end", puzzle.end())
                            .put("clicks", clicks)
                            .put("count", paths)
                            .put("seed", seed));
        } else {
            terminal().row(puzzle.start(), puzzle.end(), clicks, paths);
        }
    }

    private static Set<String> readGoals(Path file, WikiSnapshot snapshot) {
        List<String> titles = RowReader.titles(file);
        require(!titles.isEmpty(), file + " holds no titles. Give a goal a line, or leave out --goals.");
        return titles.stream().map(title -> snapshot.article(title).title()).collect(Collectors.toSet());
    }
}
