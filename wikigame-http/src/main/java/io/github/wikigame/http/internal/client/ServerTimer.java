package io.github.wikigame.http.internal.client;

import java.net.http.HttpRequest.BodyPublisher;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;

/**
 * Times the server's part of one exchange: from writing the request until the reply's headers arrive, or the exchange
 * fails. That leaves out connecting, the TLS handshake, the download and parsing, but not one trip across the network.
 */
final class ServerTimer {
    private volatile @Nullable Long started;
    private volatile @Nullable Long stopped;

    /**
     * Returns a body that starts this timer. The JDK's client has no event for "request written", but it asks for the
     * body's length as it writes the headers, once the connection is ready, and again if it has to reconnect.
     */
    BodyPublisher startedBy(BodyPublisher body) {
        return new BodyPublisher() {
            @Override
            public long contentLength() {
                started = System.nanoTime();
                return body.contentLength();
            }

            @Override
            public void subscribe(Flow.Subscriber<? super ByteBuffer> subscriber) {
                body.subscribe(subscriber);
            }
        };
    }

    /** Stops the timer, when the reply's headers arrive. */
    void stop() {
        stopped = System.nanoTime();
    }

    /** Returns zero if the request was never written, and the time until now if it got no reply. */
    Duration elapsed() {
        Long start = started;
        Long stop = stopped;
        return start == null ? Duration.ZERO : Duration.ofNanos((stop == null ? System.nanoTime() : stop) - start);
    }
}
