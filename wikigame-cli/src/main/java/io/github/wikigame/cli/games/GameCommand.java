package io.github.wikigame.cli.games;

import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.ProgressPrinter;
import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.options.GameOptions;
import io.github.wikigame.cli.options.RuleOptions;
import io.github.wikigame.cli.options.SourceOptions;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.core.GameBuilder;
import picocli.CommandLine.Mixin;

/** A subcommand that plays on any source. */
public abstract class GameCommand extends Subcommand {
    @Mixin
    protected SourceOptions sourceOptions = new SourceOptions();

    @Mixin
    protected RuleOptions ruleOptions = new RuleOptions();

    @Mixin
    protected GameOptions gameOptions = new GameOptions();

    @Override
    public final Integer call() throws InterruptedException {
        try (Sources sources = sourceOptions.open(terminal())) {
            return run(sources);
        }
    }

    /** Does the work while the sources are open, and returns one of {@link Exit}. */
    protected abstract int run(Sources sources) throws InterruptedException;

    /** Returns the game that the options describe, which shows its progress if it takes long. */
    final WikiGame game(Sources sources) {
        Rules rules = ruleOptions.read(terminal());
        WikiGame game = configured(sources.builder(), rules)
                .listener(new ProgressPrinter(terminal()))
                .build();
        ruleOptions.checkBans(game, rules, terminal());
        return game;
    }

    /** Gives a builder the limits and the rules of the options. */
    protected final GameBuilder configured(GameBuilder builder, Rules rules) {
        return gameOptions.applyTo(builder).rules(rules);
    }
}
