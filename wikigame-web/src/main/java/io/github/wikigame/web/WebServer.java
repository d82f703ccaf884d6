package io.github.wikigame.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ResourceHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.resource.ResourceFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;

/** Serves the page and its JSON routes, within limits on the size, the time and the number of requests. */
final class WebServer implements AutoCloseable {
    private static final Duration HEARTBEAT = Duration.ofMillis(300);
    private static final Duration CLIENT_LIMIT = Duration.ofSeconds(10);
    private static final int MAX_CONNECTIONS = 1000;

    /** Room for the longest query that {@link Query} takes, and for the headers. */
    private static final int MAX_REQUEST_BYTES = 320 * 1024;

    private static final String JSON = "application/json";

    /** A game ends itself at its limit, and says how far it got. This much later, any other work is cancelled. */
    private static final Duration GRACE = Duration.ofMillis(500);

    private static final Pattern LOOPBACK_HOST = Pattern.compile("(?i)(localhost|127(\\.\\d+){3}|\\[::1])(:\\d+)?");

    private final Routes routes;
    private final Duration timeLimit;
    private final boolean outsideImages;
    private final boolean onLoopback;
    private final Semaphore games;
    private final Semaphore replyBytes = new Semaphore(Reply.SHARED_BYTES);

    /** Each connection may need one thread for its answer, and one for its progress. */
    private final QueuedThreadPool threads = new QueuedThreadPool(2 * MAX_CONNECTIONS + 16, 4);

    private final Server server = new Server(threads);
    private final ResourceHandler files = new ResourceHandler();
    private final ServerConnector connector;
    private final Deadlines deadlines;
    private final ScheduledThreadPoolExecutor clock = new ScheduledThreadPoolExecutor(1);

    /** Starts to listen. At most {@code maxGames} requests use the wiki at once, and one more is refused. */
    WebServer(ServedWiki wiki, InetSocketAddress address, Duration timeLimit, int maxGames, long dailySeed)
            throws IOException {
        this(wiki, address, timeLimit, maxGames, dailySeed, CLIENT_LIMIT);
    }

    // Jetty 12.0, which Spring Boot 3 manages, lacks what replaces ConnectionLimit and GzipHandler.
    @SuppressWarnings({"deprecation", "removal"})
    WebServer(
            ServedWiki wiki,
            InetSocketAddress address,
            Duration timeLimit,
            int maxGames,
            long dailySeed,
            Duration clientLimit)
            throws IOException {
        if (address.isUnresolved()) {
            throw new IOException("No such host is known");
        }
        this.routes = new Routes(wiki, timeLimit, dailySeed);
        this.timeLimit = timeLimit;
        this.outsideImages = wiki.articles() != null && wiki.articles().hasImages();
        this.onLoopback = address.getAddress().isLoopbackAddress();
        this.games = new Semaphore(maxGames);
        this.deadlines = new Deadlines(server.getScheduler(), clientLimit);
        clock.setRemoveOnCancelPolicy(true);
        threads.setName("wikigame-web");
        threads.setStopTimeout(2000);

        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        http.setRequestHeaderSize(MAX_REQUEST_BYTES);
        // The cache would take about 100 KB for each kept-alive connection.
        http.setHeaderCacheSize(0);
        connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
        connector.setHost(address.getAddress().getHostAddress());
        connector.setPort(address.getPort());
        connector.setAcceptQueueSize(256);
        connector.addBean(deadlines);
        server.addConnector(connector);
        server.addBean(new org.eclipse.jetty.server.ConnectionLimit(MAX_CONNECTIONS, server));
        server.setErrorHandler(this::refuseMalformed);
        var gzip = new org.eclipse.jetty.server.handler.gzip.GzipHandler();
        gzip.addExcludedMimeTypes(Reply.JSON_LINES);
        // The folder's name is no package's, so that the module path does not hide it.
        files.setBaseResource(ResourceFactory.of(server)
                .newResource(requireNonNull(WebServer.class.getResource("game-page/index.html"))
                        .toString()
                        .replace("index.html", "")));
        files.setWelcomeFiles("index.html");
        files.setDirAllowed(false);
        files.setEtags(true);
        gzip.setHandler(new Handler.Wrapper(files) {
            @Override
            public boolean handle(Request request, Response response, Callback callback) throws Exception {
                serve(request, response, callback);
                return true;
            }

            @Override
            public InvocationType getInvocationType() {
                return InvocationType.BLOCKING;
            }
        });
        server.setHandler(gzip);
        connector.open();
        LifeCycle.start(server);
    }

    int port() {
        return connector.getLocalPort();
    }

    /** Stops at once, and cancels the games that are running. */
    @Override
    public void close() {
        // An interrupt would cut Jetty's stopping short, and leave its threads running.
        boolean interrupted = Thread.interrupted();
        clock.shutdownNow();
        LifeCycle.stop(server);
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve(Request request, Response response, Callback callback) throws Exception {
        Connection connection = request.getConnectionMetaData().getConnection();
        addHeaders(response);
        deadlines.start(connection);
        if (refusalOf(request, response) == null
                && !request.getHttpURI().getDecodedPath().startsWith("/api/")
                && files.handle(request, response, callback)) {
            return;
        }
        deadlines.stop(connection);
        // A search may be silent for longer than a connection may be idle.
        request.addIdleTimeoutListener(timeout -> false);
        try {
            answer(request, response, new Reply(response, deadlines, replyBytes));
            deadlines.start(connection);
            callback.succeeded();
        } catch (IOException e) {
            callback.failed(new org.eclipse.jetty.io.EofException(e));
        }
    }

    private void answer(Request request, Response response, Reply reply) throws IOException {
        try {
            Refusal refusal = refusalOf(request, response);
            if (refusal != null) {
                throw refusal;
            }
            String path = request.getHttpURI().getDecodedPath();
            Query query = Query.of(request.getHttpURI().getQuery());
            reply.send(
                    200, JSON, withinLimits(() -> Reply.line(routes.answer(path, query, reply::noteProgress)), reply));
        } catch (RuntimeException e) {
            if (clock.isShutdown()) {
                throw new IOException("The server has closed", e);
            }
            Refusal refusal = Refusal.of(e);
            reply.send(refusal.status, JSON, Reply.line(refusal.toJson()));
        }
    }

    /** Words what Jetty refuses by itself as the routes would. */
    private boolean refuseMalformed(Request request, Response response, Callback callback) {
        int status = response.getStatus();
        // Jetty also sends "not modified" this way.
        if (status == 304) {
            callback.succeeded();
            return true;
        }
        Refusal refusal = status == 414 || status == 431
                ? Query.tooLarge("The address and the headers may have " + MAX_REQUEST_BYTES + " bytes.")
                : status == 500
                        ? new Refusal(500, "failed", "The server failed. Its log says why.")
                        : new Refusal(400, "bad-request", "The request is malformed. Check its address and headers.");
        addHeaders(response);
        response.setStatus(refusal.status);
        response.getHeaders().put("Content-Type", JSON + "; charset=utf-8");
        response.write(true, ByteBuffer.wrap(Reply.line(refusal.toJson())), callback);
        return true;
    }

    private void addHeaders(Response response) {
        String images = outsideImages ? "; img-src 'self' http: https:" : "";
        response.getHeaders().put("Content-Security-Policy", "default-src 'self'; frame-ancestors 'self'" + images);
        response.getHeaders().put("X-Content-Type-Options", "nosniff");
        response.getHeaders().put("Cache-Control", "no-cache");
    }

    private @Nullable Refusal refusalOf(Request request, Response response) {
        if (!request.getMethod().equals("GET")) {
            response.getHeaders().put("Allow", "GET");
            return new Refusal(405, "bad-request", "Use GET, with the parameters in the address.");
        }
        // Otherwise any site could read a private wiki, by pointing a name of its own at this computer.
        String host = requireNonNullElse(request.getHeaders().get("Host"), "localhost");
        if (onLoopback && !LOOPBACK_HOST.matcher(host).matches()) {
            return new Refusal(
                    403,
                    "bad-request",
                    "This server answers only as localhost. Have your proxy send that as the Host, or use --host.");
        }
        return null;
    }

    /** Does the work on this thread, while the clock reports its progress and interrupts it if it is late or unwanted. */
    private byte[] withinLimits(Callable<byte[]> work, Reply reply) {
        if (!games.tryAcquire()) {
            throw new Refusal(503, "busy", "The server is playing as many games as it can. Try again in a moment.");
        }
        FutureTask<byte[]> task = new FutureTask<>(work);
        long deadline = System.nanoTime() + timeLimit.plus(GRACE).toNanos();
        Runnable watch = () -> {
            if (System.nanoTime() - deadline > 0) {
                task.cancel(true);
            }
            // A write may block, and the clock serves every request.
            threads.execute(() -> {
                if (!reply.sendProgress()) {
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
            // An interrupt that is left over would fail the writing.
            Thread.interrupted();
        }
    }
}
