package io.github.wikigame.cli;

import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.GameBuilder;
import picocli.CommandLine.Mixin;

/** A subcommand that plays on any source. */
abstract class GameCommand extends Subcommand {
    @Mixin
    SourceOptions sourceOptions = new SourceOptions();

    @Mixin
    RuleOptions ruleOptions = new RuleOptions();

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Override
    public final Integer call() throws InterruptedException {
        try (Sources sources = sourceOptions.open(terminal())) {
            return run(sources);
        }
    }

    abstract int run(Sources sources) throws InterruptedException;

    /** Returns the game that the options describe, which shows its progress if it takes long. */
    final WikiGame game(Sources sources) {
        Rules rules = ruleOptions.read(terminal());
        WikiGame game = configured(sources.builder(), rules)
                .listener(new ProgressPrinter(terminal()))
                .build();
        RuleOptions.noteMissing(game, rules, terminal());
        return game;
    }

    final GameBuilder configured(GameBuilder builder, Rules rules) {
        return gameOptions.applyTo(builder).avoided(ruleOptions.avoided).rules(rules);
    }
}
