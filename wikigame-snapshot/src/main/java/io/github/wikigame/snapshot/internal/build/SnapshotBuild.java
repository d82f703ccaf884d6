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
 * @param ownerOnly whether only their owner may read a new file and the temporary ones; a replaced file keeps its mode
 */
public record SnapshotBuild(Path file, long sortBytes, ObjDoubleConsumer<String> progress, boolean ownerOnly) {
    /** What sorting may use by default. */
    public static final long SORT_BYTES = Runtime.getRuntime().maxMemory() / 3;

    /** A symbolic link stays, and the file that it leads to is replaced. */
    public SnapshotBuild {
        file = FileAccess.followLinks(file);
    }

    /** Starts a build whose new file gets the usual mode. */
    public SnapshotBuild(Path file, long sortBytes, ObjDoubleConsumer<String> progress) {
        this(file, sortBytes, progress, false);
    }

    /** Returns the same build, of a wiki that is or is not private. */
    public SnapshotBuild withOwnerOnly(boolean isPrivate) {
        return new SnapshotBuild(file, sortBytes, progress, isPrivate);
    }

    /** Replaces a file by an empty one that is as private as the snapshot. */
    public Path createScratch(Path scratch) throws IOException {
        return FileAccess.create(scratch, file, ownerOnly);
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
        try (AtomicFile output = new AtomicFile(file, ownerOnly)) {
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
