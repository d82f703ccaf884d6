package io.github.wikigame.snapshot.internal.io;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Maps parts of a file, and unmaps them when told to. Left to the garbage collector, a file that has been replaced would
 * keep its disk for any time. Java has a way to do this from 22 on, and before that only an unofficial one.
 */
final class Mappings {
    private static final Logger LOG = LoggerFactory.getLogger(Mappings.class);
    private static final int FIRST_RELEASE_WITH_ARENAS = 22;

    private Mappings() {}

    static Storage.Views of(FileChannel channel) {
        try {
            return Runtime.version().feature() >= FIRST_RELEASE_WITH_ARENAS
                    ? new InArena(channel)
                    : new Cleaned(channel, new ArrayList<>());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Java " + Runtime.version() + " should have arenas", e);
        }
    }

    private static final class InArena implements Storage.Views {
        private final FileChannel channel;
        private final AutoCloseable arena;
        private final Method map;
        private final Method asByteBuffer;

        InArena(FileChannel channel) throws ReflectiveOperationException {
            Class<?> type = Class.forName("java.lang.foreign.Arena");
            this.channel = channel;
            this.arena = (AutoCloseable) type.getMethod("ofShared").invoke(null);
            this.map = FileChannel.class.getMethod("map", FileChannel.MapMode.class, long.class, long.class, type);
            this.asByteBuffer = map.getReturnType().getMethod("asByteBuffer");
        }

        @Override
        public ByteBuffer map(long position, int size) throws IOException {
            try {
                return (ByteBuffer)
                        asByteBuffer.invoke(map.invoke(channel, FileChannel.MapMode.READ_ONLY, position, size, arena));
            } catch (ReflectiveOperationException e) {
                throw e.getCause() instanceof IOException failure ? failure : new IOException("it cannot be mapped", e);
            }
        }

        @Override
        public void close() {
            try {
                arena.close();
            } catch (Exception e) {
                LOG.warn("Could not unmap a snapshot", e);
            }
        }
    }

    private record Cleaned(FileChannel channel, List<ByteBuffer> buffers) implements Storage.Views {

        @Override
        public ByteBuffer map(long position, int size) throws IOException {
            ByteBuffer buffer = channel.map(FileChannel.MapMode.READ_ONLY, position, size);
            buffers.add(buffer);
            return buffer;
        }

        @Override
        public void close() {
            try {
                Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
                unsafe.setAccessible(true);
                Method clean = unsafe.getType().getMethod("invokeCleaner", ByteBuffer.class);
                for (ByteBuffer buffer : buffers) {
                    clean.invoke(unsafe.get(null), buffer);
                }
            } catch (ReflectiveOperationException | RuntimeException e) {
                LOG.debug("A snapshot stays mapped until it is collected", e);
            }
        }
    }
}
