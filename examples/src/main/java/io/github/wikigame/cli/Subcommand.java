package io.github.wikigame.cli;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** What every subcommand shares. It returns one of {@link Exit}. */
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable Main main;

    final Terminal terminal() {
        return requireNonNull(main).terminal();
    }

    static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint);
        }
    }

    static String counted(Number count, String noun) {
        return count + " " + noun + (count.toString().equals("1") ? "" : "s");
    }
}
