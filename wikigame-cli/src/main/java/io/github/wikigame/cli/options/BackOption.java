package io.github.wikigame.cli.options;

import io.github.wikigame.core.Referee;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option for going back. */
public final class BackOption {
    @Option(
            names = "--back",
            paramLabel = "RULE",
            description = "Going back a page, typed as \"<\": forbid, free, or count as a click (default: forbid).")
    private @Nullable String name;

    /** Says whether the option was given. */
    public boolean isGiven() {
        return name != null;
    }

    /** Returns the rule, or throws {@link IllegalArgumentException} if there is none of that name. */
    public Referee.GoingBack rule() {
        return switch (Objects.requireNonNullElse(name, "forbid")) {
            case "forbid" -> Referee.GoingBack.FORBIDDEN;
            case "free" -> Referee.GoingBack.FREE;
            case "count" -> Referee.GoingBack.ONE_CLICK;
            default -> throw new IllegalArgumentException("--back must be forbid, free or count.");
        };
    }
}
