package io.github.wikigame.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import org.jspecify.annotations.Nullable;

/**
 * A writer of UTF-8 that knows why it failed. After a failure it drops what it is given, and {@link #checkError()} tells
 * long work to stop.
 */
public final class Output extends PrintWriter {
    private final Sink sink;

    /** Buffers what is written to the stream. */
    public Output(OutputStream stream) {
        this(new Sink(stream));
    }

    private Output(Sink sink) {
        super(sink, false, UTF_8);
        this.sink = sink;
    }

    /** Whether writing failed because the reader has had enough, as {@code head} does. */
    boolean isClosedPipe() {
        IOException failure = sink.failure;
        String message = failure == null ? "" : String.valueOf(failure.getMessage());
        return failure != null && (message.contains("pipe") || message.equals(brokenPipeMessage()));
    }

    /** Java gives the cause only as text in the user's language, so this provokes the same failure to compare with. */
    private static @Nullable String brokenPipeMessage() {
        try {
            Pipe pipe = Pipe.open();
            try (Pipe.SinkChannel end = pipe.sink()) {
                pipe.source().close();
                end.write(ByteBuffer.allocate(1));
                return null;
            }
        } catch (IOException e) {
            return e.getMessage();
        }
    }

    private static final class Sink extends OutputStream {
        private final OutputStream stream;
        private volatile @Nullable IOException failure;

        Sink(OutputStream stream) {
            this.stream = stream;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                if (failure == null) {
                    stream.write(bytes, offset, length);
                }
            } catch (IOException e) {
                failure = e;
                throw e;
            }
        }
    }
}
