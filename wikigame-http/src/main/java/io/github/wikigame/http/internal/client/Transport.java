package io.github.wikigame.http.internal.client;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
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
    private final boolean ownsClient;
    private final String userAgent;
    private final Credentials credentials;
    private final Duration timeout;
    private final int maxReplyBytes;
    private final CookieManager cookies = new CookieManager();
    private volatile boolean closed;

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
                : HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        this.ownsClient = borrowed == null;
        this.userAgent = userAgent;
        this.credentials = credentials;
        this.timeout = timeout;
        this.maxReplyBytes = maxReplyBytes;
    }

    Response send(Parameters parameters, ServerTimer timer) {
        if (closed) {
            throw new IllegalStateException("The source for " + api + " is closed. Build a new one.");
        }
        CompletableFuture<HttpResponse<byte[]>> exchange = client.sendAsync(request(parameters, timer), info -> {
            timer.stop();
            return new CappedBody(maxReplyBytes);
        });
        try {
            // The client's own time-out ends with the headers, and would let a body trickle in for ever.
            HttpResponse<byte[]> response = exchange.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
            cookies.put(api, response.headers().map());
            return new Response(response.statusCode(), response.headers(), decompressed(response));
        } catch (InterruptedException e) {
            throw Futures.interrupted();
        } catch (TimeoutException e) {
            throw new RetryableException(
                    "It did not answer within " + timeout.toMillis() + " ms. Try later, or raise the timeout.",
                    Duration.ZERO,
                    null);
        } catch (ExecutionException e) {
            throw lost(requireNonNullElse(e.getCause(), e));
        } catch (IOException e) {
            throw lost(e);
        } finally {
            exchange.cancel(true);
        }
    }

    void forgetCookies() {
        cookies.getCookieStore().removeAll();
    }

    void close() {
        closed = true;
        // HttpClient can be closed from Java 21 on. Before that its threads end when it is collected.
        if (ownsClient && client instanceof AutoCloseable closeable) {
            try {
                closeable.close();
            } catch (Exception e) {
                LOG.warn("Could not close the HTTP client", e);
            }
        }
    }

    private HttpRequest request(Parameters parameters, ServerTimer timer) {
        String form = parameters.encoded();
        HttpRequest.Builder request =
                HttpRequest.newBuilder().header("User-Agent", userAgent).header("Accept-Encoding", "gzip");
        if (parameters.isQuery() && form.length() <= LONGEST_GET) {
            request.uri(URI.create(api + "?" + form)).method("GET", timer.startedBy(BodyPublishers.noBody()));
        } else {
            request.uri(api)
                    .header("Content-Type", "application/x-www-form-urlencoded")
                    .POST(timer.startedBy(BodyPublishers.ofString(form)));
            if (parameters.isQuery()) {
                request.header("Promise-Non-Write-API-Action", "true");
            }
        }
        String authorization = credentials.authorization();
        if (authorization != null) {
            request.header("Authorization", authorization);
        }
        // CookieManager's own header uses a syntax from RFC 2965 that servers no longer read.
        String cookie = cookies.getCookieStore().get(api).stream()
                .map(kept -> kept.getName() + "=" + kept.getValue())
                .collect(joining("; "));
        if (!cookie.isEmpty() && client.cookieHandler().isEmpty()) {
            request.header("Cookie", cookie);
        }
        return request.build();
    }

    private byte[] decompressed(HttpResponse<byte[]> response) throws IOException {
        byte[] body = response.body();
        if (body.length <= maxReplyBytes
                && response.headers().firstValue("Content-Encoding").orElse("").equalsIgnoreCase("gzip")) {
            try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(body))) {
                body = in.readNBytes(Math.max(maxReplyBytes, maxReplyBytes + 1));
            }
        }
        if (body.length > maxReplyBytes) {
            throw new WikiSourceException(api + " sent a reply of more than " + maxReplyBytes
                    + " bytes. Check that the address is the wiki's api.php, or raise maxReplyBytes.");
        }
        return body;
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

    /** What came back, decompressed. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Response(int status, HttpHeaders headers, byte[] body) {
        /** Reads the header in either of its forms, and returns zero without it. */
        Duration retryAfter() {
            String value = headers.firstValue("Retry-After").orElse("0").strip();
            try {
                return value.matches("\\d{1,15}")
                        ? Duration.ofSeconds(Long.parseLong(value))
                        : Duration.ofMillis(Math.max(
                                0,
                                ZonedDateTime.parse(value, DateTimeFormatter.RFC_1123_DATE_TIME)
                                                .toInstant()
                                                .toEpochMilli()
                                        - System.currentTimeMillis()));
            } catch (DateTimeParseException e) {
                return Duration.ZERO;
            }
        }
    }
}
