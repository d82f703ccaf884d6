package io.github.wikigame.cli.games;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.wikigame.GameRequest;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.core.Referee;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wikigame check}. */
@Command(
        name = "check",
        description = "Checks a player's path and scores it. Exits with 1 if a hop is illegal.",
        sortOptions = false)
public final class CheckCommand extends GameCommand {
    @Parameters(paramLabel = "TITLE", arity = "1..*", description = "The pages that the player visited, in order.")
    private List<String> path = new ArrayList<>();

    @Option(
            names = "--goal",
            paramLabel = "TITLE",
            description = "Judge the pages as a trail so far towards this article (default: the last is the goal).")
    private @Nullable String goal;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    protected int run(Sources sources) {
        Referee referee = Referee.of(game(sources));
        Referee.Verdict verdict =
                goal == null ? referee.check(path) : referee.check(GameRequest.of(path.get(0), goal), path);
        if (json) {
            ObjectNode object = GameReport.parsed(verdict.toJson());
            scoreOf(referee, verdict).ifPresent(score -> object.set("score", GameReport.parsed(score.toJson())));
            terminal().out().println(object);
        } else {
            print(verdict);
            scoreOf(referee, verdict).ifPresent(this::print);
        }
        return verdict.isLegal() ? Exit.DONE : Exit.NO_PATH;
    }

    private static Optional<Referee.Score> scoreOf(Referee referee, Referee.Verdict verdict) {
        return verdict.isFinished() ? Optional.of(referee.score(verdict)) : Optional.empty();
    }

    private void print(Referee.Verdict verdict) {
        terminal().out().println(verdict);
        for (Referee.Move move : verdict.moves()) {
            String worth = move.isCloser() ? "closer" : "not closer";
            terminal().out().println("  " + move.title() + ": " + worth + ", " + left(move.clicksLeft()));
        }
        if (goal != null && !verdict.path().isEmpty()) {
            terminal()
                    .out()
                    .println(verdict.isFinished() ? "Finished." : "Not finished: " + left(verdict.clicksLeft()) + ".");
        } else if (verdict.isLegal() && !verdict.isFinished()) {
            terminal().out().println("Not finished: it has yet to visit a page of --via.");
        }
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
