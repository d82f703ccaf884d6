package io.github.wikigame.cli.options;

import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Opens a snapshot, with or without its checksums. */
public final class VerifyOption {
    @Option(
            names = "--no-verify",
            description = "Open the snapshot without checking it for damage, which can then give a wrong answer."
                    + " A server checks it anyway.")
    private boolean skip;

    /** Opens a file as the option says. */
    public WikiSnapshot open(Path file) {
        return skip ? WikiSnapshot.openUnverified(existing(file)) : WikiSnapshot.open(existing(file));
    }

    /** Returns the file. One that is not there is bad input. */
    public static Path existing(Path file) {
        Subcommand.require(
                Files.exists(file),
                "There is no file " + file + ". Check the path, or make the snapshot with wikigame import.");
        return file;
    }
}
