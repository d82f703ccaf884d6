package io.github.wikigame.cli.games;

import io.github.wikigame.GameRequest;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.core.Referee;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code wikigame hint}. */
@Command(
        name = "hint",
        description = "Lists the best next clicks. Exits with 1 if there are none.",
        sortOptions = false)
public final class HintCommand extends GameCommand {
    @Parameters(index = "0", paramLabel = "PAGE", description = "Where the player is.")
    private String page = "";

    @Parameters(index = "1", paramLabel = "GOAL", description = "Where the player must get.")
    private String goal = "";

    @Override
    protected int run(Sources sources) {
        Referee referee = Referee.of(game(sources)).withoutDistances();
        List<String> clicks = referee.bestClicks(referee.start(GameRequest.of(page, goal)));
        clicks.forEach(terminal()::row);
        if (clicks.isEmpty()) {
            terminal().say("No click helps: this is the goal, or no path leads there.");
        }
        return clicks.isEmpty() ? Exit.NO_PATH : Exit.DONE;
    }
}
