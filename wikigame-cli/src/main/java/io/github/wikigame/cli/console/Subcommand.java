package io.github.wikigame.cli.console;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** What every subcommand shares. It returns one of {@link Exit}. */
public abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable Supplier<Terminal> main;

    /** Returns the streams of this run. */
    protected final Terminal terminal() {
        return requireNonNull(main).get();
    }

    /** Refuses the input, with a complaint for the user, unless the condition holds. */
    public static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint);
        }
    }

    /** Returns a number with its noun, such as "1 click" or "2 clicks". */
    public static String counted(Number count, String noun) {
        return count + " " + noun + (count.toString().equals("1") ? "" : "s");
    }
}
