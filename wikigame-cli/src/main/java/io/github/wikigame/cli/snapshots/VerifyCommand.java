package io.github.wikigame.cli.snapshots;

import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.options.VerifyOption;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code wikigame verify}. */
@Command(name = "verify", description = "Checks a whole snapshot against its checksums.")
public final class VerifyCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The snapshot.")
    private Path file = Path.of("");

    @Override
    public Integer call() {
        try (WikiSnapshot snapshot = WikiSnapshot.open(VerifyOption.existing(file))) {
            terminal()
                    .out()
                    .println(file + " is whole: " + snapshot.wiki() + " of " + SnapshotCommand.dateOf(snapshot) + ", "
                            + counted(snapshot.articleCount(), "article") + ", "
                            + counted(snapshot.linkCount(), "link"));
            return Exit.DONE;
        }
    }
}
