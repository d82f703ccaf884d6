package io.github.wikigame.cli.games;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.LongNode;
import io.github.wikigame.GameRequest;
import io.github.wikigame.WikiGame;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Status;
import io.github.wikigame.cli.options.BackOption;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.cli.options.TableOptions;
import io.github.wikigame.cli.table.Cells;
import io.github.wikigame.cli.table.Column;
import io.github.wikigame.cli.table.Row;
import io.github.wikigame.cli.table.Shape;
import io.github.wikigame.core.GameListener;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wikigame check}. */
@Command(
        name = "check",
        description =
                "Checks a player's path and scores it, or a file of them. Exits with 1 if the one path is illegal.",
        sortOptions = false)
public final class CheckCommand extends GameCommand {
    @Parameters(
            paramLabel = "TITLE",
            arity = "0..*",
            description = "The pages that the player visited, in order, and \"<\" for going back.")
    private List<String> path = new ArrayList<>();

    @Option(
            names = "--goal",
            paramLabel = "TITLE",
            description = "Judge the pages as a trail so far towards this article (default: the last is the goal).")
    private @Nullable String goal;

    @Mixin
    private BackOption back = new BackOption();

    @Option(names = "--json", description = "Print one JSON object a trail.")
    private boolean json;

    @Option(
            names = "--trails",
            paramLabel = "FILE",
            description = "Judge each row of a file, or of - for standard input, on all cores: JSON Lines, or a table"
                    + " with a column \"path\" of titles joined by ; -> > or |. \"id\" and \"goal\" are optional,"
                    + " and default to the row's number and to --goal or the last page. A file with only a trail on"
                    + " each line needs no header.")
    private @Nullable Path file;

    @Mixin
    private TableOptions tableOptions = new TableOptions();

    private final Map<String, Long> outcomes = new ConcurrentSkipListMap<>();
    private volatile boolean goingBackWasFoul;
    private boolean saidGoalIsLastPage;

    @Override
    protected int run(Sources sources) throws InterruptedException {
        require(path.isEmpty() != (file == null), "Give either the titles of a trail or --trails FILE.");
        require(file != null || !tableOptions.isGiven(), "--columns, --delimiter and --header go with --trails.");
        Referee.GoingBack rule = back.rule();
        // A file's rows are its progress, and a count of all their calls would say nothing.
        WikiGame game = file == null ? game(sources) : WikiGames.withListener(game(sources), new GameListener() {});
        Referee referee = Referee.of(game).withGoingBack(rule);
        int exit = file == null ? checkOne(referee) : checkAll(referee, file);
        if (goingBackWasFoul && rule == Referee.GoingBack.FORBIDDEN) {
            terminal().say("To allow going back, give --back free or --back count.");
        }
        return exit;
    }

    private int checkOne(Referee referee) {
        Referee.Verdict verdict =
                goal == null ? referee.check(path) : referee.check(GameRequest.of(path.get(0), goal), path);
        // Without a goal or going back, only the hops are checked, and nothing is measured.
        if (goal == null && back.rule() != Referee.GoingBack.FORBIDDEN && verdict.isLegal()) {
            verdict = TrailReport.towardsLastPage(referee, path);
        }
        TrailReport report = TrailReport.of(referee, verdict);
        if (json) {
            terminal().out().println(report.toJson());
        } else {
            print(verdict);
            if (report.score() != null) {
                print(report.score());
            }
        }
        goingBackWasFoul = TrailReport.hasFoul(verdict, Referee.Reason.NO_WAY_BACK);
        return verdict.isLegal() ? Exit.DONE : Exit.NO_PATH;
    }

    private int checkAll(Referee referee, Path trails) throws InterruptedException {
        int exit = new Pipeline(
                        terminal(),
                        row -> answer(row, TrailReport.of(referee, row, goal)),
                        (row, message) -> answer(row, TrailReport.unjudged(Status.FAILED, message)))
                .run(
                        wanted -> tableOptions.read(trails, tableOptions.columns, Shape.TRAILS, terminal(), row -> {
                            noteMissingGoal(row);
                            return wanted.test(row);
                        }),
                        "There are no trails. Put one on each line, with its titles joined by \";\".");
        if (!outcomes.isEmpty() && !terminal().out().checkError()) {
            terminal()
                    .say(outcomes.entrySet().stream()
                            .map(outcome -> outcome.getValue() + " " + outcome.getKey())
                            .collect(joining(", ", "Trails: ", ".")));
        }
        return exit;
    }

    /** A goal under a name that is not known would make a lost game look perfect. */
    private void noteMissingGoal(Row row) {
        boolean mayHaveGoal =
                row.fault() == null && row.hasUnused() && !row.cells().containsKey(Column.END);
        if (mayHaveGoal && goal == null && !saidGoalIsLastPage) {
            saidGoalIsLastPage = true;
            terminal()
                    .say(row.place() + ": no column names a goal, so each trail's last page is taken as its goal. If"
                            + " another column holds it, give --columns PATH,GOAL.");
        }
    }

    private Pipeline.Answer answer(Row row, TrailReport report) {
        JsonNode given = row.value(Column.ID);
        JsonNode id = given.isContainerNode() || !row.text(Column.ID).isEmpty() ? given : new LongNode(row.number());
        String line = json ? report.toJson(id) : Cells.line(report.cells(id));
        if (report.verdict() != null && TrailReport.hasFoul(report.verdict(), Referee.Reason.NO_WAY_BACK)) {
            goingBackWasFoul = true;
        }
        outcomes.merge(report.outcome(), 1L, Long::sum);
        return new Pipeline.Answer(line, report.verdict() == null ? report.message() : "", report.exit());
    }

    private void print(Referee.Verdict verdict) {
        terminal().out().println(verdict);
        verdict.moves().forEach(this::print);
        if (goal != null && !verdict.path().isEmpty()) {
            terminal()
                    .out()
                    .println(verdict.isFinished() ? "Finished." : "Not finished: " + left(verdict.clicksLeft()) + ".");
        } else if (verdict.isLegal() && !verdict.isFinished()) {
            terminal().out().println("Not finished: it has yet to visit a page of --via.");
        }
    }

    private void print(Referee.Move move) {
        String step = (move.isBack() ? "back to " : "") + move.title();
        String worth = move.isCloser() ? "closer" : "not closer";
        String regret = move.regret().isPresent() ? ", regret " + move.regret().getAsInt() : "";
        terminal().out().println("  " + step + ": " + worth + ", " + left(move.clicksLeft()) + regret);
    }

    private void print(Referee.Score score) {
        String comparison = score.extraClicks() == 0
                ? "which cannot be beaten."
                : score.extraClicks() + " more than " + String.join(" -> ", score.shortestPath());
        terminal().out().println(counted(score.clicks(), "click") + ", " + comparison);
    }

    private static String left(OptionalInt clicks) {
        return clicks.isPresent() ? counted(clicks.getAsInt(), "click") + " left" : "no way to the goal";
    }
}
