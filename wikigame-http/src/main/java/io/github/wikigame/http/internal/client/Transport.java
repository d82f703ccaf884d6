package io.github.wikigame.http.internal.client;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Function.identity;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Alarms;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.Leases;
import io.github.wikigame.internal.pacing.RetryAfter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodySubscribers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One HTTP exchange with the API, bounded in time and size. */
public final class Transport {
    private static final Logger LOG = LoggerFactory.getLogger(Transport.class);

    /** Well under the 8 KB at which web servers start to refuse. */
    private static final int LONGEST_GET = 4000;

    private final URI api;
    private final HttpClient client;
    private final Leases leases;
    private final String userAgent;
    private final Credentials credentials;
    private final Duration timeout;
    private final int maxReplyBytes;
    private final Cookies cookies = new Cookies();
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile boolean postsOnly;

    /** Takes the builder's settings. Without a borrowed client it makes its own. */
    public Transport(
            URI api,
            @Nullable HttpClient borrowed,
            String userAgent,
            Credentials credentials,
            Duration timeout,
            int maxReplyBytes) {
        this.api = api;
        this.client = borrowed != null
                ? borrowed
                : HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .executor(Alarms::now)
                        .build();
        this.leases = new Leases(borrowed == null ? this::closeClient : () -> {});
        this.userAgent = userAgent;
        this.credentials = credentials;
        this.timeout = timeout;
        this.maxReplyBytes = maxReplyBytes;
    }

    Response send(Parameters parameters, ServerTimer timer) {
        if (closed.get() || !leases.acquire()) {
            throw new IllegalStateException("The source for " + api + " is closed. Build a new one.");
        }
        try {
            return exchange(parameters, timer);
        } finally {
            leases.release();
        }
    }

    private Response exchange(Parameters parameters, ServerTimer timer) {
        HttpRequest request = request(parameters, timer);
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        CompletableFuture<HttpResponse<Void>> overflow = new CompletableFuture<>();
        CompletableFuture<HttpResponse<Void>> exchange = client.sendAsync(request, info -> {
            timer.stop();
            return BodySubscribers.ofByteArrayConsumer(chunk -> {
                chunk.filter(more -> !overflow.isDone()).ifPresent(body::writeBytes);
                if (body.size() > maxReplyBytes) {
                    overflow.completeExceptionally(tooLong());
                }
            });
        });
        try {
            // The client's own time-out ends with the headers, and would let a body trickle in for ever.
            HttpResponse<Void> response =
                    overflow.applyToEither(exchange, identity()).get(timeout.toNanos(), TimeUnit.NANOSECONDS);
            cookies.keep(response.headers());
            if (response.statusCode() == 414 && request.method().equals("GET")) {
                postsOnly = true;
                throw new AddressTooLongException();
            }
            return new Response(
                    response.statusCode(), response.headers(), decompressed(body.toByteArray(), response.headers()));
        } catch (InterruptedException e) {
            throw Futures.interrupted();
        } catch (TimeoutException e) {
            throw new RetryableException(
                    "It did not answer within " + timeout.toMillis() + " ms. Try later, or raise the timeout.",
                    Duration.ZERO,
                    null);
        } catch (ExecutionException e) {
            throw overflow.isDone() ? tooLong() : lost(requireNonNullElse(e.getCause(), e));
        } catch (IOException e) {
            throw lost(e);
        } finally {
            exchange.cancel(true);
        }
    }

    void forgetCookies() {
        cookies.clear();
    }

    /** The client is closed once the requests under way have ended. */
    void close() {
        if (!closed.getAndSet(true)) {
            leases.release();
        }
    }

    private void closeClient() {
        if (client instanceof AutoCloseable closeable) {
            try {
                closeable.close();
            } catch (Exception e) {
                LOG.warn("Could not close the HTTP client", e);
            }
        } else {
            // Before Java 21 a client has no close(), and ends only when it is collected or its thread is interrupted.
            String name = client.toString().replaceFirst(".*\\((\\d+)\\)", "HttpClient-$1-SelectorManager");
            Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().equals(name))
                    .forEach(Thread::interrupt);
        }
    }

    private HttpRequest request(Parameters parameters, ServerTimer timer) {
        String form = parameters.encoded();
        HttpRequest.Builder request =
                HttpRequest.newBuilder().header("User-Agent", userAgent).header("Accept-Encoding", "gzip");
        if (parameters.onlyReads() && !postsOnly && form.length() <= LONGEST_GET) {
            request.uri(URI.create(api + "?" + form)).method("GET", timer.startedBy(BodyPublishers.noBody()));
        } else {
            request.uri(api)
                    .header("Content-Type", "application/x-www-form-urlencoded")
                    .POST(timer.startedBy(BodyPublishers.ofString(form)));
            if (parameters.onlyReads()) {
                request.header("Promise-Non-Write-API-Action", "true");
            }
        }
        String authorization = credentials.authorization();
        if (authorization != null) {
            request.header("Authorization", authorization);
        }
        String cookie = cookieHeader();
        if (!cookie.isEmpty()) {
            request.header("Cookie", cookie);
        }
        return request.build();
    }

    /** Leaves out the cookies that a borrowed client adds itself. */
    private String cookieHeader() {
        List<String> pairs = new ArrayList<>(cookies.pairs());
        client.cookieHandler().ifPresent(handler -> {
            try {
                for (String added : handler.get(api, Map.of()).getOrDefault("Cookie", List.of())) {
                    pairs.removeIf(pair -> added.startsWith(pair.substring(0, pair.indexOf('=') + 1)));
                }
            } catch (IOException e) {
                throw lost(e);
            }
        });
        return String.join("; ", pairs);
    }

    private byte[] decompressed(byte[] body, HttpHeaders headers) throws IOException {
        boolean gzip = headers.firstValue("Content-Encoding").orElse("").equalsIgnoreCase("gzip");
        InputStream sent = new ByteArrayInputStream(body);
        try (InputStream in = gzip ? new GZIPInputStream(sent) : sent) {
            byte[] plain = in.readNBytes(maxReplyBytes);
            if (in.read() >= 0) {
                throw tooLong();
            }
            return plain;
        }
    }

    private WikiSourceException tooLong() {
        return new WikiSourceException(api + " sent a reply of more than " + maxReplyBytes
                + " bytes. Check that the address is the wiki's api.php, or raise maxReplyBytes.");
    }

    private static RetryableException lost(Throwable cause) {
        return new RetryableException(
                cause instanceof ConnectException
                        ? "No connection could be made. Check the address, the network, and that the server is running."
                        : "The exchange broke off (" + cause.getClass().getSimpleName()
                                + "). Check the network, or try later.",
                Duration.ZERO,
                cause);
    }

    /** The server refused a GET for its length. Every request from now on is a POST. */
    static final class AddressTooLongException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** What came back, decompressed. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Response(int status, HttpHeaders headers, byte[] body) {
        Duration retryAfter() {
            return RetryAfter.parse(headers.firstValue("Retry-After").orElse(null));
        }
    }
}
