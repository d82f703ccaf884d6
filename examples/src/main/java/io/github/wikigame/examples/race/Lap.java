package io.github.wikigame.examples.race;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Status;
import java.util.Optional;

/** How one kind of search did in one game of a race. Running out of budget is a result, and a failure loses no other lap. */
record Lap(GameRequest game, String racer, String clicks, long calls, long millis, int exit, Optional<String> problem) {

    static Lap run(String racer, WikiGame game, GameRequest request) {
        try {
            GameResult result = game.solve(request);
            return new Lap(
                    request,
                    racer,
                    clicksOf(result),
                    result.cost().sourceCalls(),
                    result.cost().time().toMillis(),
                    Exit.DONE,
                    Optional.empty());
        } catch (WikiGameException e) {
            return new Lap(request, racer, Status.of(e).word, 0, 0, Exit.of(e), Optional.ofNullable(e.getMessage()));
        }
    }

    boolean isFinished() {
        return problem.isEmpty() && !clicks.equals(Status.STOPPED.word);
    }

    private static String clicksOf(GameResult result) {
        if (result instanceof GameResult.Found found) {
            return String.valueOf(found.clicks());
        }
        return (result instanceof GameResult.Stopped ? Status.STOPPED : Status.NO_PATH).word;
    }
}
