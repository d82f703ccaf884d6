package io.github.wikigame.cli.snapshots;

import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.table.LinkWriter;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.UncheckedIOException;
import picocli.CommandLine.Command;

/** {@code wikigame export}. */
@Command(name = "export", description = "Prints every link of a snapshot: from, a tab, to.")
public final class ExportCommand extends SnapshotCommand {
    @Override
    int run(WikiSnapshot snapshot) {
        LinkWriter writer = new LinkWriter(terminal().out(), snapshot.articles().map(WikiSnapshot.Article::title));
        try {
            snapshot.forEachLink(writer::write);
            writer.flush();
        } catch (UncheckedIOException e) {
            // Main tells a closed pipe from a full disk.
            return Exit.DONE;
        }
        long unlinked = snapshot.articles()
                .filter(article -> article.linkCount() == 0 && article.backlinkCount() == 0)
                .count();
        if (unlinked > 0) {
            terminal().say("Left out " + counted(unlinked, "article") + " with no link in or out.");
        }
        if (writer.unreadableTitles() > 0) {
            terminal()
                    .say("import --links would change or refuse " + counted(writer.unreadableTitles(), "title")
                            + " with outer spaces, line breaks, invalid bytes or another Unicode form.");
        }
        return Exit.DONE;
    }
}
