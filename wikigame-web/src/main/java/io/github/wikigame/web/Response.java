package io.github.wikigame.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** The answer to one request. A client that accepts JSON Lines also gets a line of progress now and then before it. */
final class Response {
    private static final String JSON_LINES = "application/x-ndjson";

    private static final int PIECE_BYTES = 64 * 1024;

    private final HttpExchange exchange;
    private final ScheduledExecutorService clock;
    private final Duration writeLimit;
    private final Lock writing = new ReentrantLock();
    private final boolean wantsProgress;
    private volatile JsonNode progress = JsonNodeFactory.instance.objectNode();
    private boolean started;
    private boolean ended;

    /** The client has {@code writeLimit} to take each piece of the answer, or else its connection is closed. */
    Response(HttpExchange exchange, boolean outsideImages, ScheduledExecutorService clock, Duration writeLimit) {
        this.clock = clock;
        this.writeLimit = writeLimit;
        this.exchange = exchange;
        this.wantsProgress = JSON_LINES.equals(exchange.getRequestHeaders().getFirst("Accept"));
        exchange.getResponseHeaders()
                .set(
                        "Content-Security-Policy",
                        "default-src 'self'; frame-ancestors 'self'"
                                + (outsideImages ? "; img-src 'self' http: https:" : ""));
        exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
        exchange.getResponseHeaders().set("Cache-Control", "no-cache");
    }

    void noteProgress(JsonNode latest) {
        progress = latest;
    }

    /** Returns false if the client has gone, which only writing to it shows. */
    boolean sendProgress() {
        if (!wantsProgress || !writing.tryLock()) {
            return true;
        }
        try {
            if (!ended) {
                start(200, JSON_LINES, 0);
                write(line(JsonNodeFactory.instance.objectNode().set("progress", progress)));
            }
            return true;
        } catch (IOException e) {
            return false;
        } finally {
            writing.unlock();
        }
    }

    void json(int status, JsonNode body) throws IOException {
        send(status, "application/json", line(body));
    }

    void send(int status, String type, byte[] body) throws IOException {
        writing.lock();
        try {
            ended = true;
            start(status, type + "; charset=utf-8", body.length);
            write(body);
            inTime(exchange.getResponseBody()::close);
        } finally {
            writing.unlock();
        }
    }

    private void start(int status, String type, int length) throws IOException {
        if (!started) {
            started = true;
            exchange.getResponseHeaders().set("Content-Type", type);
            inTime(() -> exchange.sendResponseHeaders(status, length));
        }
    }

    private void write(byte[] bytes) throws IOException {
        OutputStream body = exchange.getResponseBody();
        for (int written = 0; written < bytes.length; written += PIECE_BYTES) {
            int from = written;
            inTime(() -> body.write(bytes, from, Math.min(PIECE_BYTES, bytes.length - from)));
        }
        inTime(body::flush);
    }

    /** Writes on this thread. The JDK's server has no timeout for that, but an interrupt closes the connection. */
    private void inTime(Write write) throws IOException {
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            write.run();
            return true;
        });
        Future<?> alarm = clock.schedule(() -> task.cancel(true), writeLimit.toMillis(), TimeUnit.MILLISECONDS);
        try {
            task.run();
            task.get();
        } catch (CancellationException | ExecutionException | InterruptedException e) {
            throw new IOException("The client has gone, or does not read", e);
        } finally {
            alarm.cancel(false);
        }
    }

    private static byte[] line(JsonNode json) {
        return (json + "\n").getBytes(UTF_8);
    }

    private interface Write {
        void run() throws IOException;
    }
}
