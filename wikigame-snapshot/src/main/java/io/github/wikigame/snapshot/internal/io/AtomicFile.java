package io.github.wikigame.snapshot.internal.io;

import io.github.wikigame.WikiGameException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * A file that appears whole or not at all. It is written under one fixed other name, locked, so that the next import
 * reuses what a killed one left behind and two imports cannot mix.
 */
public final class AtomicFile implements Closeable {
    private final Path target;
    private final Path partial;
    private final FileChannel channel;
    private boolean committed;

    /** Opens and locks the partial file, and leaves the target as it is. */
    public AtomicFile(Path target) throws IOException {
        if (Files.isDirectory(target)) {
            throw new FileSystemException(target.toString(), null, "it is a folder");
        }
        this.target = target;
        this.partial = target.resolveSibling(target.getFileName() + ".part");
        this.channel =
                FileChannel.open(partial, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        try {
            lock();
            channel.truncate(0);
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    /** Returns the channel to write the content to. */
    public FileChannel channel() {
        return channel;
    }

    /** Names a scratch file that the lock covers too. */
    public Path sibling(String suffix) {
        return partial.resolveSibling(partial.getFileName() + suffix);
    }

    /** Flushes the content to disk, and moves it over the target. */
    public void commit() throws IOException {
        channel.force(true);
        Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        committed = true;
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            if (!committed) {
                Files.deleteIfExists(partial);
            }
        }
    }

    private void lock() throws IOException {
        String busy = "Another import is writing " + target + ". Wait for it, or write to another file.";
        try {
            if (channel.tryLock() == null) {
                throw new WikiGameException(busy, null);
            }
        } catch (OverlappingFileLockException e) {
            throw new WikiGameException(busy, e);
        }
    }
}
