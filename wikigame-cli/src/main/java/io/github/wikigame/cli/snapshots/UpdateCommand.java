package io.github.wikigame.cli.snapshots;

import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.ProgressPrinter;
import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.options.LiveOptions;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.cli.options.VerifyOption;
import io.github.wikigame.snapshot.SnapshotUpdater;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wikigame update}. */
@Command(name = "update", description = "Brings a snapshot up to date with its wiki.", sortOptions = false)
public final class UpdateCommand extends Subcommand {
    private static final int TITLES_SHOWN = 10;

    @Parameters(paramLabel = "FILE", description = "The snapshot, which says what kind of links to read.")
    private Path file = Path.of("");

    @Mixin
    private LiveOptions live = new LiveOptions();

    @Option(
            names = "--budget",
            paramLabel = "N",
            description = "Make at most this many requests. If that is too few, the next update goes on from there.")
    private long budget = Long.MAX_VALUE;

    @Override
    public Integer call() {
        require(budget > 0, "--budget must be 1 or more.");
        // The update itself checks the file.
        try (WikiSnapshot snapshot = WikiSnapshot.openUnverified(VerifyOption.existing(file))) {
            require(
                    !live.prose || snapshot.isProse(),
                    file + " holds all recorded links. Leave out --prose, or make a new snapshot with import --prose.");
        }
        SnapshotUpdater.Report report;
        try (Sources sources = live.open(terminal())) {
            report = SnapshotUpdater.of(file, sources.searched())
                    .withRequestBudget(budget)
                    .withListener(new ProgressPrinter(terminal()))
                    .update();
        }
        list("Added", "article", report.addedArticles());
        list("Removed", "article", report.removedArticles());
        list("Changed", "article", report.changedArticles());
        list("Changed", "redirect", report.changedRedirects());
        terminal()
                .out()
                .println(file + " reflects the wiki as of " + report.time() + " ("
                        + counted(report.requests(), "request") + ")");
        if (!report.isCurrent()) {
            terminal().say("The budget ran out before all changes were read. Run the update again to go on.");
        }
        return report.isCurrent() ? Exit.DONE : Exit.FAILED;
    }

    private void list(String verb, String noun, List<String> titles) {
        if (!titles.isEmpty()) {
            terminal()
                    .out()
                    .println(verb + " " + counted(titles.size(), noun) + ": "
                            + String.join(" | ", titles.subList(0, Math.min(TITLES_SHOWN, titles.size())))
                            + (titles.size() > TITLES_SHOWN ? " | ..." : ""));
        }
    }
}
