package io.github.wikigame.cli;

import io.github.wikigame.WikiGame;
import picocli.CommandLine.Mixin;

/** A subcommand that plays on any source. */
abstract class GameCommand extends Subcommand {
    @Mixin
    SourceOptions sourceOptions = new SourceOptions();

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Override
    public final Integer call() throws InterruptedException {
        try (Sources sources = sourceOptions.open(terminal().environment())) {
            return run(sources);
        }
    }

    abstract int run(Sources sources) throws InterruptedException;

    /** Returns the game that the options describe, which shows its progress if it takes long. */
    final WikiGame game(Sources sources) {
        return gameOptions
                .applyTo(sources.builder())
                .listener(new ProgressPrinter(terminal()))
                .build();
    }
}
