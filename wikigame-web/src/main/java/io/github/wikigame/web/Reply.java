package io.github.wikigame.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Response;

/** The answer to one request. A client that accepts JSON Lines also gets a line of progress now and then before it. */
final class Reply {
    static final ObjectMapper JSON = new ObjectMapper();
    static final String JSON_LINES = "application/x-ndjson";

    private static final int PIECE_BYTES = 64 * 1024;

    /** A reply up to this size is always sent. */
    private static final int SMALL_BYTES = 16 * 1024;

    /** How much all larger replies may hold, while their clients read them. */
    static final int SHARED_BYTES = 32 * 1024 * 1024;

    private final Response response;
    private final Deadlines deadlines;
    private final Semaphore sharedBytes;
    private final Lock writing = new ReentrantLock();
    private final boolean wantsProgress;
    private volatile Object progress = Map.of();
    private boolean ended;

    Reply(Response response, Deadlines deadlines, Semaphore sharedBytes) {
        this.response = response;
        this.deadlines = deadlines;
        this.sharedBytes = sharedBytes;
        this.wantsProgress =
                JSON_LINES.equals(response.getRequest().getHeaders().get("Accept"));
    }

    void noteProgress(Object latest) {
        progress = latest;
    }

    /** Returns false if the client has gone, which only writing to it shows. */
    boolean sendProgress() {
        if (!wantsProgress || !writing.tryLock()) {
            return true;
        }
        try {
            if (!ended) {
                start(200, JSON_LINES);
                write(line(Map.of("progress", progress)), false);
            }
            return true;
        } catch (IOException e) {
            return false;
        } finally {
            writing.unlock();
        }
    }

    void send(int status, String type, byte[] body) throws IOException {
        int held = body.length <= SMALL_BYTES ? 0 : Math.min(body.length, SHARED_BYTES);
        if (!sharedBytes.tryAcquire(held)) {
            throw new Refusal(503, "busy", "The server is sending as much as it can. Try again in a moment.");
        }
        writing.lock();
        try {
            ended = true;
            if (!response.isCommitted()) {
                response.getHeaders().put("Content-Length", body.length);
            }
            start(status, type + "; charset=utf-8");
            write(body, true);
        } finally {
            writing.unlock();
            sharedBytes.release(held);
        }
    }

    private void start(int status, String type) {
        if (!response.isCommitted()) {
            response.setStatus(status);
            response.getHeaders().put("Content-Type", type);
        }
    }

    private void write(byte[] bytes, boolean last) throws IOException {
        Connection connection = response.getRequest().getConnectionMetaData().getConnection();
        for (int from = 0; from < bytes.length; from += PIECE_BYTES) {
            int length = Math.min(PIECE_BYTES, bytes.length - from);
            deadlines.start(connection);
            Content.Sink.write(response, last && from + length == bytes.length, ByteBuffer.wrap(bytes, from, length));
        }
        deadlines.stop(connection);
    }

    static byte[] line(Object value) {
        try {
            byte[] json = JSON.writeValueAsBytes(value);
            byte[] line = Arrays.copyOf(json, json.length + 1);
            line[json.length] = '\n';
            return line;
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
