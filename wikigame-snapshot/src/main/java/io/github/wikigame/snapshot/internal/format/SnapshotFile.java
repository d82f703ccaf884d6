package io.github.wikigame.snapshot.internal.format;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Leases;
import io.github.wikigame.snapshot.internal.io.FileFaults;
import io.github.wikigame.snapshot.internal.io.FileStorage;
import io.github.wikigame.snapshot.internal.io.Storage;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An open snapshot: its sections, mapped for as long as anybody holds a lease. Its opener has the first. Every read of a
 * section must be inside {@link #reading}, for one after the last lease would end the JVM.
 */
public final class SnapshotFile implements AutoCloseable {
    private static final Cleaner CLEANER = Cleaner.create();

    /** Not a constant, so that the compiler cannot see through {@link #raiseMemoryFaults()}. */
    @SuppressWarnings("FieldCanBeFinal")
    private static int zero;

    private final Path path;
    private final WikiVersion version;
    private final Map<Section, MappedArray> sections = new LinkedHashMap<>();
    private final ByteBuffer preamble;
    private final long fingerprint;
    private final Leases leases;
    private volatile boolean verified;

    SnapshotFile(Path path, Storage storage, Header header, int segmentBits) throws IOException {
        Storage.Views views = storage.views();
        this.leases = new Leases(CLEANER.register(this, views::close)::clean);
        this.path = path;
        this.version = header.version();
        this.preamble = views.map(0, Header.PREAMBLE_BYTES);
        this.fingerprint = preamble.getLong(Long.BYTES);
        long position = header.bytes();
        for (Header.Extent extent : header.extents()) {
            sections.put(extent.section(), new MappedArray(views, position, extent, segmentBits));
            position += extent.bytes();
        }
    }

    /** Maps a file, or throws {@link WikiSourceException} if it is no whole snapshot or fails a checksum. */
    public static SnapshotFile open(Path path) {
        SnapshotFile file = openUnverified(path);
        try {
            file.verify();
            return file;
        } catch (RuntimeException e) {
            file.close();
            throw e;
        }
    }

    /** Maps a file, and checks only its header and its length. */
    public static SnapshotFile openUnverified(Path path) {
        return open(path, MappedArray.SEGMENT_BITS);
    }

    /** Does the same in segments of {@code 1 << segmentBits} bytes, so that a small file can have several. */
    public static SnapshotFile open(Path path, int segmentBits) {
        try (Storage storage = new FileStorage(path)) {
            SnapshotFile file = new SnapshotFile(path, storage, Header.read(storage, path), segmentBits);
            return file.reading(() -> file);
        } catch (IOException e) {
            throw FileFaults.reading(path, e);
        } catch (InternalError e) {
            throw overwritten(path, e);
        }
    }

    /** Opens what has been written to a storage, under a name for messages. */
    public static SnapshotFile open(Path name, Storage storage) throws IOException {
        return new SnapshotFile(name, storage, Header.read(storage, name), MappedArray.SEGMENT_BITS);
    }

    /** Returns the wiki and its time. */
    public WikiVersion version() {
        return version;
    }

    /** Returns the numbers of a section that every file has. */
    public MappedArray section(Section section) {
        return optional(section).orElseThrow(() -> damaged("it has no section " + section.tag()));
    }

    /** Returns the numbers of a section that a file may lack. */
    public Optional<MappedArray> optional(Section section) {
        return Optional.ofNullable(sections.get(section));
    }

    /** Writes every section but one to another file, unchanged. */
    public void copyTo(SectionWriter out, Section except) {
        for (Map.Entry<Section, MappedArray> entry : sections.entrySet()) {
            if (!entry.getKey().equals(except)) {
                MappedArray numbers = entry.getValue();
                out.begin(MappedArray.maskOf(numbers.width()));
                for (long i = 0; i < numbers.count(); i++) {
                    out.put(numbers.get(i));
                }
                out.end(entry.getKey());
            }
        }
    }

    /** Returns what to throw for damage that a read has met. */
    public WikiSourceException damaged(String how) {
        return FileFaults.damaged(path, how, null);
    }

    /** Reads every section, and throws {@link WikiSourceException} if one fails its checksum. */
    public void verify() {
        Checksums.verify(this, sections);
        verified = true;
    }

    /** Does the same, unless the file has passed before. */
    public void verifyOnce() {
        if (!verified) {
            verify();
        }
    }

    /** Does work that reads the sections, under a lease, and turns a read gone wrong into a {@link WikiSourceException}. */
    public <T> T reading(Supplier<T> work) {
        lease();
        try {
            try {
                checkNotOverwritten();
                return work.get();
            } finally {
                checkNotOverwritten();
            }
        } catch (IndexOutOfBoundsException e) {
            throw FileFaults.damaged(path, "it points outside itself", e);
        } catch (InternalError e) {
            throw overwritten(path, e);
        } finally {
            close();
        }
    }

    /** Keeps the sections mapped for an object of the user's, until the lease is given back or collected. */
    public Lease newLease() {
        lease();
        return new Lease(this);
    }

    private void lease() {
        if (!leases.acquire()) {
            throw closed();
        }
    }

    private IllegalStateException closed() {
        return new IllegalStateException(path + " is closed. Open it again.");
    }

    /** Gives one lease back. */
    @Override
    public void close() {
        leases.release();
    }

    /** The header's checksum covers those of the sections, so another snapshot that is copied over this one changes it. */
    private void checkNotOverwritten() {
        boolean same = preamble.getLong(Long.BYTES) == fingerprint;
        raiseMemoryFaults();
        if (!same) {
            throw overwritten(path, null);
        }
    }

    /**
     * A read of a file that has shrunk under its mapping gives rubbish, and the JVM throws {@link InternalError} only when
     * the thread next calls into it, which may be in the user's code. Making an array of arrays is such a call.
     */
    private static byte[][] raiseMemoryFaults() {
        return new byte[zero][zero];
    }

    private static WikiSourceException overwritten(Path path, @Nullable Throwable cause) {
        return new WikiSourceException(
                path
                        + " was overwritten while in use. Open it again, and replace it only by renaming another file over it.",
                cause);
    }

    /** One holder's right to read. */
    public static final class Lease implements AutoCloseable {
        private final SnapshotFile file;
        private final Cleaner.Cleanable release;
        private volatile boolean closed;

        private Lease(SnapshotFile file) {
            this.file = file;
            this.release = CLEANER.register(this, file::close);
        }

        /** Does what {@link SnapshotFile#reading} does, or throws {@link IllegalStateException} once it is closed. */
        public <T> T reading(Supplier<T> work) {
            if (closed) {
                throw file.closed();
            }
            try {
                return file.reading(work);
            } finally {
                Reference.reachabilityFence(this);
            }
        }

        /** Gives the lease back. Closing twice does nothing. */
        @Override
        public void close() {
            closed = true;
            release.clean();
        }
    }
}
