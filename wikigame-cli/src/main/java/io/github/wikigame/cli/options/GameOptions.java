package io.github.wikigame.cli.options;

import io.github.wikigame.core.GameBuilder;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that limit a game. */
public final class GameOptions {
    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Stop a game after this long (default: 300; in serve, 60).")
    private @Nullable Double seconds;

    @Option(
            names = "--call-budget",
            paramLabel = "N",
            description = "Stop a game after this many calls to the source (default: 100000; in a live race, 200).")
    private @Nullable Long callBudget;

    @Option(
            names = "--page-limit",
            paramLabel = "N",
            description = "Stop a game that has seen this many pages (default: 1000000; none on a snapshot).")
    private @Nullable Long pageLimit;

    /** Returns {@code --call-budget}, if it is given. */
    public Optional<Long> callBudget() {
        return Optional.ofNullable(callBudget);
    }

    /** Returns {@code --page-limit}, if it is given. */
    public Optional<Long> pageLimit() {
        return Optional.ofNullable(pageLimit);
    }

    /** Returns {@code --time-limit}, if it is given. */
    public Optional<Duration> timeLimit() {
        return Optional.ofNullable(seconds).map(limit -> Duration.ofMillis((long) Math.ceil(limit * 1000)));
    }

    /** Sets the limits that are given, and returns the builder. */
    public GameBuilder applyTo(GameBuilder builder) {
        timeLimit().ifPresent(builder::timeLimit);
        callBudget().ifPresent(builder::callBudget);
        pageLimit().ifPresent(builder::pageLimit);
        return builder;
    }
}
