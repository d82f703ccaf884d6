package io.github.wikigame.snapshot.internal.build;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiGameException;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.format.WikiVersion;
import io.github.wikigame.snapshot.internal.io.AtomicFile;
import io.github.wikigame.snapshot.internal.io.FileAccess;
import io.github.wikigame.snapshot.internal.io.FileFaults;
import io.github.wikigame.snapshot.internal.io.FileStorage;
import io.github.wikigame.snapshot.internal.io.Storage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;

/**
 * One import from start to end, whatever it reads: its temporary files, its reading and its writing.
 *
 * @param sortBytes the most heap that sorting links may use
 */
public record SnapshotBuild(Path file, long sortBytes, ObjDoubleConsumer<String> progress) {
    /** What sorting may use by default. */
    public static final long SORT_BYTES = Runtime.getRuntime().maxMemory() / 3;

    /** A symbolic link stays, and the file that it leads to is replaced. */
    public SnapshotBuild {
        file = FileAccess.followLinks(file);
    }

    /** Writes the file, whole or not at all, from what the reading puts into an empty graph. */
    public Counts write(Function<GraphBuilder, WikiVersion> reading) {
        return locked(output -> {
            Counts counts = write(reading, output);
            output.commit();
            return counts;
        });
    }

    /** Does work while nobody else may write the file, and words its failures. */
    public <T> T locked(Work<T> work) {
        try (AtomicFile output = new AtomicFile(file)) {
            return work.on(output);
        } catch (IOException e) {
            throw FileFaults.writing(file, e);
        } catch (UncheckedIOException e) {
            throw FileFaults.writing(file, requireNonNull(e.getCause()));
        } catch (OutOfMemoryError e) {
            throw new WikiGameException(
                    "The heap is too small for this wiki's titles. Give Java more, such as -Xmx4g.", e);
        }
    }

    /** Writes the content of a file that is locked, and leaves it to be committed. */
    public Counts write(Function<GraphBuilder, WikiVersion> reading, AtomicFile output) throws IOException {
        try (Storage links = FileStorage.temporary(output.sibling(".links"));
                Storage members = FileStorage.temporary(output.sibling(".members"))) {
            return write(reading, output.storage(), links, members);
        }
    }

    /** Writes to a storage in place of the file, by way of two others. */
    public Counts write(Function<GraphBuilder, WikiVersion> reading, Storage output, Storage links, Storage members)
            throws IOException {
        GraphBuilder graph = new GraphBuilder(new TempLinkFile(links), new TempLinkFile(members));
        SectionWriter sections = new SectionWriter(output, reading.apply(graph));
        return new SnapshotWriter(graph, sections, sortBytes, progress).write();
    }

    /** What is done under the lock. */
    public interface Work<T> {
        /** Takes the file, which is replaced only if the work commits it. */
        T on(AtomicFile output) throws IOException;
    }
}
