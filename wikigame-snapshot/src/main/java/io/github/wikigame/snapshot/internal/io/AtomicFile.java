package io.github.wikigame.snapshot.internal.io;

import io.github.wikigame.WikiGameException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Set;

/**
 * A file that appears whole or not at all. It is written under one fixed other name, so that the next import replaces what
 * a killed one left behind. The lock is on a file of its own, which is never renamed, so that two imports cannot mix.
 */
public final class AtomicFile implements Closeable {
    private final Path target;
    private final Path partial;
    private final LockFile lock;
    private final FileStorage storage;

    /** Takes the lock and opens the partial file, for its owner alone if so told, and leaves the target as it is. */
    public AtomicFile(Path target, boolean ownerOnly) throws IOException {
        if (Files.isDirectory(target)) {
            throw new FileSystemException(target.toString(), null, "it is a folder");
        }
        this.target = target;
        this.partial = target.resolveSibling(target.getFileName() + ".part");
        LockFile locked = LockFile.tryLock(sibling(".lock"));
        if (locked == null) {
            throw new WikiGameException(
                    "Another import or update is writing " + target + ". Wait for it, or write to another file.", null);
        }
        this.lock = locked;
        try {
            this.storage = new FileStorage(
                    FileAccess.create(partial, target, ownerOnly), StandardOpenOption.READ, StandardOpenOption.WRITE);
        } catch (IOException | RuntimeException e) {
            locked.close();
            throw e;
        }
    }

    /** Returns where to write the content. */
    public Storage storage() {
        return storage;
    }

    /** Names a scratch file that the lock covers too. */
    public Path sibling(String suffix) {
        return partial.resolveSibling(partial.getFileName() + suffix);
    }

    /** Flushes the content to disk, and moves it over the target. */
    public void commit() throws IOException {
        storage.force();
        storage.close();
        commit(partial);
    }

    /** Moves a finished file over the target, whose mode it takes. */
    public void commit(Path finished) throws IOException {
        FileAccess.copy(target, finished, Set.of());
        Files.move(finished, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            storage.close();
            Files.deleteIfExists(partial);
        }
    }
}
