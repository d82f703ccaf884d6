package io.github.wikigame.xml.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import io.github.wikigame.internal.Futures;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;

/**
 * Unpacks the streams of a bzip2 file on several threads, and gives their bytes in order. A stream starts on a whole byte
 * with ten known ones, so no index is needed. From a stream that is too long to hold, the reader's own thread unpacks.
 */
final class Bzip2Streams extends InputStream {
    private static final byte[] FIRST_BLOCK = "1AY&SY".getBytes(US_ASCII);
    private static final int START_BYTES = 4 + FIRST_BLOCK.length;
    /** A task takes several streams, since a decoder's megabytes of tables are slow to set up for each. */
    private static final int LEAST_PACKED = 1 << 20;

    private static final int MOST_PACKED = 1 << 22;
    private static final int MOST_UNPACKED = 1 << 24;

    private final InputStream packed;
    private final int threads;
    private final ExecutorService pool;
    private final Queue<Future<InputStream>> ahead = new ArrayDeque<>();
    private final byte[] buffer = new byte[MOST_PACKED];
    private int buffered;
    private boolean allTaken;
    private InputStream current = InputStream.nullInputStream();

    Bzip2Streams(InputStream packed, int threads) {
        this.packed = packed;
        this.threads = threads;
        this.pool = Executors.newFixedThreadPool(threads, task -> new Thread(task, "wikigame-xml-bzip2"));
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        int read;
        while ((read = current.read(bytes, from, length)) < 0) {
            while (!allTaken && ahead.size() <= 2 * threads) {
                ahead.add(takeStreams());
            }
            if (ahead.isEmpty()) {
                break;
            }
            current = await(ahead.remove());
        }
        return read;
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }

    /** Starts to unpack the next few whole streams. */
    private Future<InputStream> takeStreams() throws IOException {
        int end = LEAST_PACKED;
        while (true) {
            if (end + START_BYTES > buffered && !readMore()) {
                allTaken = true;
                InputStream rest = new SequenceInputStream(new ByteArrayInputStream(buffer, 0, buffered), packed);
                return pool.submit(() -> unpacking(rest));
            }
            for (; end + START_BYTES <= buffered; end++) {
                if (startsStream(end)) {
                    byte[] streams = Arrays.copyOf(buffer, end);
                    buffered -= end;
                    System.arraycopy(buffer, end, buffer, 0, buffered);
                    return pool.submit(() -> unpackedAhead(streams));
                }
            }
        }
    }

    private boolean readMore() throws IOException {
        int read = packed.readNBytes(buffer, buffered, Math.min(LEAST_PACKED, buffer.length - buffered));
        buffered += read;
        return read > 0;
    }

    private boolean startsStream(int at) {
        return buffer[at] == 'B'
                && buffer[at + 1] == 'Z'
                && buffer[at + 2] == 'h'
                && Arrays.equals(buffer, at + 4, at + START_BYTES, FIRST_BLOCK, 0, FIRST_BLOCK.length);
    }

    /** Holds only so much, since a few packed bytes can stand for gigabytes. */
    private static InputStream unpackedAhead(byte[] streams) throws IOException {
        InputStream in = unpacking(new ByteArrayInputStream(streams));
        byte[] first = in.readNBytes(MOST_UNPACKED);
        InputStream held = new ByteArrayInputStream(first);
        return first.length < MOST_UNPACKED ? held : new SequenceInputStream(held, in);
    }

    /** The decoder asks for one byte at a time, which a lock would slow. */
    private static InputStream unpacking(InputStream in) throws IOException {
        return new BZip2CompressorInputStream(
                new UnsynchronizedBufferedInputStream.Builder()
                        .setInputStream(in)
                        .get(),
                true);
    }

    private static InputStream await(Future<InputStream> unpacked) throws IOException {
        try {
            return unpacked.get();
        } catch (InterruptedException e) {
            throw Futures.interrupted();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IOException(requireNonNull(e.getCause()).getMessage(), e);
        }
    }
}
