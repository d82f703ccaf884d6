package io.github.wikigame.cli;

import io.github.wikigame.core.Referee;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Checks a player's path and scores it. Exits with 1 if a hop is illegal.",
        sortOptions = false)
final class CheckCommand extends GameCommand {
    @Parameters(paramLabel = "TITLE", arity = "1..*", description = "The pages that the player visited, in order.")
    private List<String> path = new ArrayList<>();

    @Override
    int run(Sources sources) {
        Referee referee = Referee.of(game(sources));
        Referee.Verdict verdict = referee.check(path);
        terminal().out().println(verdict);
        if (!verdict.isLegal()) {
            return Exit.NO_PATH;
        }
        Referee.Score score = referee.score(verdict);
        terminal()
                .out()
                .println(counted(score.clicks(), "click")
                        + (score.extraClicks() == 0
                                ? ", which cannot be beaten."
                                : ", " + score.extraClicks() + " more than "
                                        + String.join(" -> ", score.shortestPath())));
        return Exit.DONE;
    }
}
