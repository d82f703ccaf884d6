package io.github.wikigame.web;

import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows the snapshot at a path: a file that is renamed over it, or that a link on the path is pointed at, takes its place. */
final class SnapshotFollower {
    private static final Logger LOG = LoggerFactory.getLogger(SnapshotFollower.class);
    private static final Duration PERIOD = Duration.ofSeconds(1);

    /** Finding damage reads the whole file, so a refused one waits this many times as long as that took. */
    private static final int WAIT_TO_WORK = 20;

    private final Path file;
    private final Consumer<WikiSnapshot> check;
    private @Nullable WikiSnapshot current;
    private @Nullable Version opened;
    private @Nullable Version refused;
    private long retryAt;
    private @Nullable String lastFailure;

    private SnapshotFollower(Path file, Consumer<WikiSnapshot> check) {
        this.file = file;
        this.check = check;
    }

    /**
     * Opens the file, and looks at it again each second. A new file that is damaged or of no use is logged, and the old one stays.
     *
     * @param check is given each file that was opened, and throws if it will not do
     * @return the source, which the caller closes
     */
    static WikiRepository follow(Path file, Consumer<WikiSnapshot> check) {

        return WikiGames.repository(new SnapshotFollower(file, check)::newest)
                .refreshEvery(PERIOD)
                .build();
    }

    private synchronized WikiSnapshot newest() {
        // Read first, so that a file which arrives during the opening is noticed next time.
        Version version = Version.of(file);
        long started = System.nanoTime();
        boolean waiting = version != null && version.equals(refused) && started - retryAt < 0;
        if (current != null && (waiting || Objects.equals(version, opened))) {
            return current;
        }
        try {
            WikiSnapshot next = open();
            if (current != null) {
                LOG.info("Now serving the new {}, as of {}.", file, next.time());
            }
            current = next;
            opened = version;
            lastFailure = null;
        } catch (RuntimeException e) {
            if (current == null) {
                throw e;
            }
            // It is tried again, since mending its permissions makes no new version.
            refused = version;
            retryAt = started + WAIT_TO_WORK * (System.nanoTime() - started);
            String failure = version + " " + e.getMessage();
            if (!failure.equals(lastFailure)) {
                LOG.warn("The new {} cannot be used, so the old one stays: {}", file, e.getMessage());
            }
            lastFailure = failure;
        }
        return current;
    }

    private WikiSnapshot open() {
        WikiSnapshot snapshot = WikiSnapshot.open(file);
        try {
            check.accept(snapshot);
            return snapshot;
        } catch (RuntimeException e) {
            snapshot.close();
            throw e;
        }
    }

    /** What tells one file from the next. The path stands in on systems that have no key. */
    private record Version(Path realPath, @Nullable Object key, FileTime modified, long size) {
        /** Returns null if the file cannot be seen; opening it then says why. */
        static @Nullable Version of(Path file) {
            try {
                Path real = file.toRealPath();
                BasicFileAttributes now = Files.readAttributes(real, BasicFileAttributes.class);
                return new Version(real, now.fileKey(), now.lastModifiedTime(), now.size());
            } catch (IOException e) {
                return null;
            }
        }
    }
}
