package io.github.wikigame.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;

/** The answer to one request. A client that accepts JSON Lines also gets a line of progress now and then before it. */
final class Response {
    private static final String JSON_LINES = "application/x-ndjson";

    private final HttpExchange exchange;
    private final boolean wantsProgress;
    private volatile JsonNode progress = JsonNodeFactory.instance.objectNode();
    private boolean started;
    private boolean ended;

    Response(HttpExchange exchange, boolean outsideImages) {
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
    synchronized boolean sendProgress() {
        try {
            if (wantsProgress && !ended) {
                if (!started) {
                    exchange.getResponseHeaders().set("Content-Type", JSON_LINES);
                    exchange.sendResponseHeaders(200, 0);
                    started = true;
                }
                write(line(JsonNodeFactory.instance.objectNode().set("progress", progress)));
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    void json(int status, JsonNode body) throws IOException {
        send(status, "application/json", line(body));
    }

    /** Holds no lock while it writes, so that a client that does not read cannot hold the clock up. */
    void send(int status, String type, byte[] body) throws IOException {
        if (!end()) {
            exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
            exchange.sendResponseHeaders(status, body.length);
        }
        write(body);
    }

    /** Allows no more progress, and says whether any was sent. */
    private synchronized boolean end() {
        ended = true;
        return started;
    }

    private void write(byte[] bytes) throws IOException {
        exchange.getResponseBody().write(bytes);
        exchange.getResponseBody().flush();
    }

    private static byte[] line(JsonNode json) {
        return (json + "\n").getBytes(UTF_8);
    }
}
