package io.github.wikigame.snapshot.internal.io;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Bytes at positions, in a file or in memory. One thread writes; any number read what has been written. */
public interface Storage extends Closeable {
    /** Writes all that is left in the buffer. It throws unchecked, so that a full disk is not taken for a fault of the input. */
    void write(ByteBuffer bytes, long position);

    /** Fills the buffer. */
    void read(ByteBuffer bytes, long position) throws IOException;

    /** Returns the number of bytes. */
    long size() throws IOException;

    /** Starts a set of views, which outlive the storage. */
    Views views();

    /** Read-only views of a storage. */
    interface Views extends AutoCloseable {
        /** Returns a view of some bytes. */
        ByteBuffer map(long position, int size) throws IOException;

        /** Releases what the views hold. Reading one afterwards may end the JVM. */
        @Override
        void close();
    }
}
