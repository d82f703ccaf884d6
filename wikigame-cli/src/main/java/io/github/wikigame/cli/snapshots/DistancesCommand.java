package io.github.wikigame.cli.snapshots;

import io.github.wikigame.Rules;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.options.RuleOptions;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wikigame distances}. */
@Command(
        name = "distances",
        description = "Measures the clicks from one article to all, as a histogram.",
        sortOptions = false)
public final class DistancesCommand extends SnapshotCommand {
    @Parameters(paramLabel = "TITLE", description = "A title or an address.")
    private String title = "";

    @Option(names = "--to", description = "Measure from all articles to this one.")
    private boolean to;

    @Option(names = "--table", description = "Print each article that a path joins to it, in place of the histogram.")
    private boolean table;

    @Mixin
    private RuleOptions ruleOptions = new RuleOptions();

    @Override
    int run(WikiSnapshot snapshot) {
        Rules rules = ruleOptions.readFor(snapshot, terminal());
        try (WikiSnapshot.Distances distances =
                to ? snapshot.distancesTo(title, rules) : snapshot.distancesFrom(title, rules)) {
            print(distances);
        }
        return Exit.DONE;
    }

    private void print(WikiSnapshot.Distances distances) {
        if (table) {
            terminal().row("title", "clicks");
            distances.forEach(terminal()::row);
        } else {
            terminal().row("clicks", "articles");
            IntStream.range(0, distances.histogram().size())
                    .forEach(clicks ->
                            terminal().row(clicks, distances.histogram().get(clicks)));
            terminal().row("no-path", distances.unreachable());
        }
    }
}
