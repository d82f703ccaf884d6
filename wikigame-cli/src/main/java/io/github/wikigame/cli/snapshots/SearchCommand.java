package io.github.wikigame.cli.snapshots;

import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wikigame search}. */
@Command(name = "search", description = "Finds articles by the words of their titles, the best linked first.")
public final class SearchCommand extends SnapshotCommand {
    @Parameters(paramLabel = "TEXT", arity = "1..*", description = "The beginnings of some words, in any case.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--limit", paramLabel = "N", description = "The most articles to print (default: 10).")
    private int limit = 10;

    @Override
    int run(WikiSnapshot snapshot) {
        require(limit > 0, "--limit must be 1 or more.");
        List<String> titles = snapshot.search(String.join(" ", words), limit);
        titles.forEach(terminal().out()::println);
        if (titles.isEmpty()) {
            terminal().say("No title matches. Try fewer or shorter words.");
            return Exit.NO_PATH;
        }
        return Exit.DONE;
    }
}
