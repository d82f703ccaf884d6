package io.github.wikigame.snapshot.internal.dump;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.pacing.RetryAfter;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.snapshot.internal.io.FileFaults;
import io.github.wikigame.snapshot.internal.io.FileStorage;
import io.github.wikigame.snapshot.internal.io.Storage;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Fetches from a mirror, with retries. It uses HttpURLConnection, which unlike HttpClient notices a body that stalls.
 *
 * @param retryDelay the wait before the first retry
 */
public record MirrorClient(String userAgent, Duration retryDelay, ObjDoubleConsumer<String> progress) {
    private static final Logger LOG = LoggerFactory.getLogger(MirrorClient.class);
    private static final int ATTEMPTS = 5;
    private static final int TIMEOUT_MILLIS = 60_000;
    private static final int MAX_TEXT_BYTES = 16 << 20;

    /** Returns empty if there is no such page. */
    public Optional<String> text(URI address) {
        return retrying(address, () -> {
            HttpURLConnection connection = connect(address, 0);
            if (connection.getResponseCode() == HttpURLConnection.HTTP_NOT_FOUND) {
                return Optional.empty();
            }
            try (InputStream in = bodyOf(connection)) {
                return Optional.of(new String(in.readNBytes(MAX_TEXT_BYTES), UTF_8));
            }
        });
    }

    /** A file gets its own name only after it has passed its checksum. */
    public void download(Published file, Path folder) {
        Path target = folder.resolve(file.name());
        Path partial = folder.resolve(file.name() + ".part");
        try {
            Files.createDirectories(folder);
            if (Files.exists(target) && isIntact(target, file)) {
                return;
            }
            // What an earlier run left may be at fault, so a second try starts from nothing.
            for (int tries = 0; tries < 2; tries++) {
                try (Storage out = new FileStorage(partial, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    while (out.size() < file.size()) {
                        retrying(file.address(), () -> fetchMore(file, out));
                    }
                }
                if (isIntact(partial, file)) {
                    Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
                    return;
                }
                Files.delete(partial);
            }
        } catch (IOException e) {
            throw FileFaults.writing(target, e);
        } catch (UncheckedIOException e) {
            throw FileFaults.writing(target, requireNonNull(e.getCause()));
        }
        throw new WikiSourceException(
                file.address() + " does not match its published checksum. Try another mirror, or later.");
    }

    /** Fails only if it gets no further, so that a long download survives any number of breaks. */
    private long fetchMore(Published file, Storage out) throws IOException {
        long had = out.size();
        HttpURLConnection connection = connect(file.address(), had);
        try (InputStream in = bodyOf(connection)) {
            long position = connection.getResponseCode() == HttpURLConnection.HTTP_PARTIAL ? had : 0;
            byte[] chunk = new byte[1 << 16];
            for (int read; position < file.size() && (read = in.read(chunk)) > 0; position += read) {
                out.write(ByteBuffer.wrap(chunk, 0, read), position);
                progress.accept("Downloading " + file.name(), Math.min(1, (double) (position + read) / file.size()));
            }
        } catch (IOException e) {
            if (out.size() == had) {
                throw e;
            }
        }
        if (out.size() == had) {
            throw new EOFException("it ends after " + had + " of " + file.size() + " bytes");
        }
        return out.size();
    }

    private HttpURLConnection connect(URI address, long from) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection();
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        connection.setRequestProperty("User-Agent", userAgent);
        if (from > 0) {
            connection.setRequestProperty("Range", "bytes=" + from + "-");
        }
        return connection;
    }

    private static InputStream bodyOf(HttpURLConnection connection) throws IOException {
        int status = connection.getResponseCode();
        if (status == 429 || status >= 500) {
            Duration pause = RetryAfter.parse(connection.getHeaderField("Retry-After"));
            if (pause.compareTo(RetryAfter.LONGEST_WAIT) > 0) {
                throw new WikiSourceException(connection.getURL() + " asks for a pause of " + pause.toSeconds()
                        + " seconds (HTTP " + status + "). Run this again then, or try a mirror.");
            }
            throw new BusyException(status, pause);
        }
        // The connection follows redirects itself, except between HTTP and HTTPS.
        String location = connection.getHeaderField("Location");
        if (status / 100 == 3 && location != null) {
            throw new WikiSourceException(connection.getURL() + " has moved to "
                    + Titles.quote(location.replaceFirst("\\?.*", "")) + " (HTTP " + status
                    + "). Give the mirror's address there.");
        }
        if (status / 100 != 2) {
            throw new WikiSourceException(
                    connection.getURL() + " answers HTTP " + status + ". Check the mirror's address and the contact.");
        }
        return connection.getInputStream();
    }

    private <T> T retrying(URI address, Attempt<T> attempt) {
        for (int made = 1; ; made++) {
            long pauseMillis = retryDelay.toMillis() << (made - 1);
            try {
                return attempt.run();
            } catch (IOException e) {
                if (made == ATTEMPTS) {
                    throw new WikiSourceException(
                            address + " failed " + ATTEMPTS + " times ("
                                    + (e instanceof BusyException ? e.getMessage() : e)
                                    + "). Run this again to go on where it stopped, or try a mirror.",
                            e);
                }
                if (e instanceof BusyException busy) {
                    pauseMillis = Math.max(pauseMillis, busy.pause.toMillis());
                }
                LOG.debug("Repeating the request for {}", address, e);
            }
            try {
                Thread.sleep(pauseMillis);
            } catch (InterruptedException e) {
                throw Futures.interrupted();
            }
        }
    }

    private static boolean isIntact(Path path, Published file) throws IOException {
        try (DigestInputStream in =
                new DigestInputStream(Files.newInputStream(path), MessageDigest.getInstance("SHA-1"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest()).equalsIgnoreCase(file.sha1());
        } catch (NoSuchAlgorithmException e) {
            throw new LinkageError("Every Java has SHA-1", e);
        }
    }

    /** A file as a dump's status lists it. */
    public record Published(URI address, String name, long size, String sha1) {}

    /** The mirror cannot answer now, and may have said for how long. */
    private static final class BusyException extends IOException {
        private static final long serialVersionUID = 1;

        private final Duration pause;

        BusyException(int status, Duration pause) {
            super("HTTP " + status);
            this.pause = pause;
        }
    }

    private interface Attempt<T> {
        T run() throws IOException;
    }
}
