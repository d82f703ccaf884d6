package io.github.wikigame.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the page and its JSON routes, within limits on the size, the time and the number of requests. */
public final class WebServer implements AutoCloseable {
    private static final Duration HEARTBEAT = Duration.ofMillis(300);
    private static final Duration WRITE_LIMIT = Duration.ofSeconds(10);

    /** A game ends itself at its limit, and says how far it got. This much later, any other work is cancelled. */
    private static final Duration GRACE = Duration.ofMillis(500);

    private static final Pattern LOOPBACK_HOST = Pattern.compile("(?i)(localhost|127(\\.\\d+){3}|\\[::1])(:\\d+)?");
    private static final Pattern FILE_NAME = Pattern.compile("[a-z-]+\\.(html|css|js|svg)");
    private static final Map<String, String> FILE_TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    static {
        // The JDK's server takes its settings only this way. Without the first, each reply waits 40 ms.
        Map.of(
                        "sun.net.httpserver.nodelay", "true",
                        "sun.net.httpserver.maxReqTime", "10",
                        "jdk.httpserver.maxConnections", "1000")
                .forEach(System.getProperties()::putIfAbsent);
    }

    private final Routes routes;
    private final Duration timeLimit;
    private final boolean outsideImages;
    private final Duration writeLimit;
    private final Semaphore games;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final ScheduledThreadPoolExecutor clock = new ScheduledThreadPoolExecutor(1);

    /**
     * Starts to listen.
     *
     * @param maxGames how many requests may use the wiki at once; one more is refused
     * @throws IOException if the address cannot be had
     */
    public WebServer(ServedWiki wiki, InetSocketAddress address, Duration timeLimit, int maxGames) throws IOException {
        this(wiki, address, timeLimit, maxGames, WRITE_LIMIT);
    }

    WebServer(ServedWiki wiki, InetSocketAddress address, Duration timeLimit, int maxGames, Duration writeLimit)
            throws IOException {
        this.writeLimit = writeLimit;
        this.routes = new Routes(wiki, timeLimit);
        this.timeLimit = timeLimit;
        this.outsideImages = wiki.articles() != null && wiki.articles().hasImages();
        this.games = new Semaphore(maxGames);
        this.server = HttpServer.create(address, 256);
        clock.setRemoveOnCancelPolicy(true);
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    /** Returns the port that it listens on. */
    public int port() {
        return server.getAddress().getPort();
    }

    /** Stops at once, and cancels the games that are running. */
    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
        clock.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Response response = new Response(exchange, outsideImages, clock, writeLimit);
            try {
                check(exchange);
                String path = exchange.getRequestURI().getPath();
                if (path.startsWith("/api/")) {
                    Query query = Query.of(exchange.getRequestURI().getRawQuery());
                    response.json(
                            200, withinLimits(() -> routes.answer(path, query, response::noteProgress), response));
                } else {
                    sendFile(path.equals("/") ? "index.html" : path.substring(1), response);
                }
            } catch (RuntimeException e) {
                if (clock.isShutdown()) {
                    // Closing has cut this request off, which is no failure to log.
                    return;
                }
                Refusal refusal = Refusal.of(e);
                response.json(refusal.status, refusal.toJson());
            }
        }
    }

    private void check(HttpExchange exchange) {
        if (!exchange.getRequestMethod().equals("GET")) {
            exchange.getResponseHeaders().set("Allow", "GET");
            throw new Refusal(405, "bad-request", "Use GET, with the parameters in the address.");
        }
        // Otherwise any site could read a private wiki, by pointing a name of its own at this computer.
        String host = requireNonNullElse(exchange.getRequestHeaders().getFirst("Host"), "localhost");
        if (server.getAddress().getAddress().isLoopbackAddress()
                && !LOOPBACK_HOST.matcher(host).matches()) {
            throw new Refusal(
                    403,
                    "bad-request",
                    "This server answers only as localhost. Have your proxy send that as the Host, or use --host.");
        }
    }

    /** Does the work on this thread, while the clock reports its progress and interrupts it if it is late or unwanted. */
    private JsonNode withinLimits(Callable<JsonNode> work, Response response) {
        if (!games.tryAcquire()) {
            throw new Refusal(503, "busy", "The server is playing as many games as it can. Try again in a moment.");
        }
        FutureTask<JsonNode> task = new FutureTask<>(work);
        long deadline = System.nanoTime() + timeLimit.plus(GRACE).toNanos();
        Runnable watch = () -> {
            if (System.nanoTime() - deadline > 0) {
                task.cancel(true);
            }
            // A write may block, and the clock serves every request.
            threads.execute(() -> {
                if (!response.sendProgress()) {
                    task.cancel(true);
                }
            });
        };
        Future<?> watching =
                clock.scheduleWithFixedDelay(watch, HEARTBEAT.toMillis(), HEARTBEAT.toMillis(), TimeUnit.MILLISECONDS);
        try {
            task.run();
            return task.get();
        } catch (CancellationException | InterruptedException e) {
            throw new Refusal(
                    504, "limit", "That took longer than this server allows. Try something smaller, or later.");
        } catch (ExecutionException e) {
            throw Refusal.of(requireNonNull(e.getCause()));
        } finally {
            watching.cancel(false);
            games.release();
            // An interrupt that is left over would close the connection.
            Thread.interrupted();
        }
    }

    private static void sendFile(String name, Response response) throws IOException {
        Matcher parts = FILE_NAME.matcher(name);
        try (InputStream file = parts.matches() ? WebServer.class.getResourceAsStream(name) : null) {
            if (file == null) {
                throw new Refusal(404, "bad-request", "There is no such page. The game is at /.");
            }
            response.send(200, requireNonNull(FILE_TYPES.get(parts.group(1))), file.readAllBytes());
        }
    }
}
