package io.github.wikigame.cli.options;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.GameBuilder;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@link SourceOptions} opened: a snapshot, a live source, or both. */
public record Sources(
        @Nullable WikiSnapshot snapshot, @Nullable WikiDataSource live, Runnable closeLive) implements AutoCloseable {

    /** Returns the source that is searched. */
    public WikiDataSource searched() {
        return snapshot != null ? snapshot : requireNonNull(live);
    }

    /** Starts a game on the searched source, confirmed on the live one if there are both. */
    public GameBuilder builder() {
        GameBuilder builder = WikiGames.builder(searched());
        return snapshot != null && live != null ? builder.confirmWith(live) : builder;
    }

    /** Returns what a title is added to, to link to its page, if the snapshot records that. */
    public Optional<URI> articleBase() {
        return Optional.ofNullable(snapshot).flatMap(WikiSnapshot::articleBase);
    }

    @Override
    public void close() {
        closeLive.run();
        if (snapshot != null) {
            snapshot.close();
        }
    }
}
