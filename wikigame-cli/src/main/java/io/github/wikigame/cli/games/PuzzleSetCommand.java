package io.github.wikigame.cli.games;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.wikigame.GameRequest;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiGame;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.core.Puzzles;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code wikigame puzzles}. */
@Command(
        name = "puzzles",
        description =
                "Makes a set of puzzles with equal shares of each length; the shorter get any remainder. Exits with 1 if a"
                        + " share cannot be filled, and with 3 if a puzzle reaches a limit.",
        sortOptions = false)
public final class PuzzleSetCommand extends GameCommand {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,4})(?:\\s*[-–]\\s*(\\d{1,4}))?");
    private static final int USUAL_COUNT = 10;

    @Option(names = "--clicks", paramLabel = "N[-M]", description = "The lengths of the shortest paths (default: 3-4).")
    private @Nullable String lengths;

    @Option(names = "--count", paramLabel = "N", description = "How many puzzles in all (default: 10).")
    private @Nullable Integer givenCount;

    @Option(names = "--daily", paramLabel = "YYYY-MM-DD", description = "Print the one puzzle of this day.")
    private @Nullable String day;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same set (default: a random one; with --daily, 0).")
    private @Nullable Long givenSeed;

    @Option(names = "--json", description = "Print a JSON object a line, with a set's seed, and the count as a string.")
    private boolean json;

    @Mixin
    private PuzzleOptions puzzleOptions = new PuzzleOptions();

    @Override
    protected int run(Sources sources) {
        try {
            return day == null ? printSet(sources) : printDaily(dateOf(day), sources);
        } catch (SearchLimitException e) {
            String option = switch (e.limit()) {
                case TIME -> "--time-limit";
                case CALLS -> "--call-budget";
                default -> "--page-limit";
            };
            terminal()
                    .say("The next puzzle reached a limit, though one may exist. Raise " + option
                            + ", or try other --clicks.");
            return Exit.FAILED;
        }
    }

    private int printDaily(LocalDate date, Sources sources) {
        require(
                lengths == null && givenCount == null,
                "A day has one puzzle, so --daily takes no --clicks or --count.");
        WikiGame game = game(sources);
        Optional<Puzzles.Puzzle> puzzle = puzzleOptions
                .of(game, false)
                .withSeed(requireNonNullElse(givenSeed, 0L))
                .daily(date);
        // The seed may be a secret.
        puzzle.ifPresentOrElse(
                found -> print(found, game, row -> row.put("date", date.toString())),
                () -> terminal().say("No two linked articles turned up. Try fewer rules, or a lower --min-backlinks."));
        return puzzle.isPresent() ? Exit.DONE : Exit.NO_PATH;
    }

    private int printSet(Sources sources) {
        Matcher range = RANGE.matcher(requireNonNullElse(lengths, "3-4").strip());
        require(range.matches(), "--clicks must be a length or a range, such as 4 or 3-6.");
        int shortest = Integer.parseInt(range.group(1));
        int longest = Integer.parseInt(requireNonNullElse(range.group(2), range.group(1)));
        int shares = longest - shortest + 1;
        int count = requireNonNullElse(givenCount, Math.max(USUAL_COUNT, shares));
        require(shortest > 0 && shares > 0, "--clicks must start at 1 or more, with the shorter length first.");
        require(count >= shares, "--count must be at least " + shares + ", one for each length.");
        WikiGame game = game(sources);
        long seed = givenSeed != null ? givenSeed : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
        Stream<Puzzles.Puzzle> set =
                puzzleOptions.of(game, lengths != null).withSeed(seed).set(shortest, longest, count);
        if (givenSeed == null) {
            terminal().say("To make this set again, add --seed " + seed);
        }
        int[] found = new int[shares];
        set.forEachOrdered(puzzle -> {
            print(puzzle, game, row -> row.put("seed", seed));
            found[puzzle.clicks() - shortest]++;
        });
        int exit = Exit.DONE;
        for (int i = 0; i < shares; i++) {
            int share = count / shares + (i < count % shares ? 1 : 0);
            if (found[i] < share) {
                terminal()
                        .say(
                                "The share of " + counted(share, "puzzle") + " at " + counted(shortest + i, "click")
                                        + " got only " + found[i]
                                        + ": no further pair turned up. Try other --clicks, or a lower --count or --min-backlinks.");
                exit = Exit.NO_PATH;
            }
        }
        return exit;
    }

    private void print(Puzzles.Puzzle puzzle, WikiGame game, UnaryOperator<ObjectNode> moreFields) {
        GameRequest request = puzzle.request();
        String paths = game.shortestPaths(request).count().toString();
        if (json) {
            terminal()
                    .out()
                    .println(moreFields.apply(JsonNodeFactory.instance
                            .objectNode()
                            .put("start", request.start())
                            .put("end", request.end())
                            .put("clicks", puzzle.clicks())
                            .put("count", paths)));
        } else {
            terminal().row(request.start(), request.end(), puzzle.clicks(), paths);
        }
    }

    private static LocalDate dateOf(String text) {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException("--daily must be a date such as 2026-12-31, but is " + text + ".", e);
        }
    }
}
