package io.github.wikigame.cli.snapshots;

import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.options.VerifyOption;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A subcommand that needs a whole graph. */
abstract class SnapshotCommand extends Subcommand {
    @Option(names = "--snapshot", paramLabel = "FILE", description = "The snapshot (default: a small invented sample).")
    private @Nullable Path file;

    @Mixin
    private VerifyOption verifyOption = new VerifyOption();

    @Override
    public final Integer call() {
        try (WikiSnapshot snapshot = file == null ? WikiSnapshot.sample() : verifyOption.open(file)) {
            return run(snapshot);
        }
    }

    abstract int run(WikiSnapshot snapshot);

    /** Returns the day in UTC up to which a snapshot reflects its wiki. */
    static String dateOf(WikiSnapshot snapshot) {
        return LocalDate.ofInstant(snapshot.time(), ZoneOffset.UTC).toString();
    }
}
