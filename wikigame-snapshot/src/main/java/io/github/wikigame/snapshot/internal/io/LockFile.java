package io.github.wikigame.snapshot.internal.io;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Lets one writer at a time, of any thread or process, have a path. A killed process's lock ends with it. */
final class LockFile implements Closeable {
    /** Closing any channel of a file drops the whole process's lock on it, so a second one must never be opened. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel channel;

    private LockFile(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    /** Returns null if another has the lock. */
    static @Nullable LockFile tryLock(Path file) throws IOException {
        Path path =
                requireNonNull(file.toAbsolutePath().getParent()).toRealPath().resolve(file.getFileName());
        if (!HELD_HERE.add(path)) {
            return null;
        }
        FileChannel locked = null;
        try {
            locked = lock(path);
            return locked == null ? null : new LockFile(path, locked);
        } finally {
            if (locked == null) {
                HELD_HERE.remove(path);
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(path);
        } finally {
            HELD_HERE.remove(path);
        }
    }

    /** The last holder may have deleted the file between its opening and its locking. A random length shows if it is still the path's. */
    private static @Nullable FileChannel lock(Path path) throws IOException {
        while (true) {
            FileChannel channel = FileChannel.open(
                    path, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE), FileAccess.forOwner(path));
            boolean held = false;
            try {
                if (channel.tryLock() == null) {
                    return null;
                }
                channel.truncate(0)
                        .write(
                                ByteBuffer.allocate(1),
                                ThreadLocalRandom.current().nextInt(1 << 20));
                held = path.toFile().length() == channel.size();
                if (held) {
                    return channel;
                }
            } finally {
                if (!held) {
                    channel.close();
                }
            }
        }
    }
}
