package io.github.wikigame.examples;

import io.github.wikigame.cli.Main;
import io.github.wikigame.examples.race.RaceCommand;
import java.util.List;
import java.util.Map;

/** What {@code wikigame.jar} runs: the command, with {@code race} as one more subcommand. */
public final class Wikigame {

    private Wikigame() {}

    /** Runs the command and exits. */
    public static void main(String[] args) {
        Main.main(List.of(new RaceCommand(Map.of())), args);
    }
}
