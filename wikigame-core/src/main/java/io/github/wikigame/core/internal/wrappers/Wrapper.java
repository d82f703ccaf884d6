package io.github.wikigame.core.internal.wrappers;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.Source;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A source around other sources. It lends each game a session that decorates theirs.
 */
public interface Wrapper extends Source {
    /** Returns the source inside that a game tries first. */
    WikiDataSource first();

    /** Refreshes the repositories inside, and lends a session on each innermost source to a cache that reloads. */
    void refresh(Consumer<Session> reload);

    /** Does what {@link Source#use} does, for any source, and never throws. */
    static <T> CompletableFuture<T> use(WikiDataSource source, Function<Session, CompletableFuture<T>> work) {
        return Futures.attempt(() -> adapted(source).use(work));
    }

    /** Refuses to let a method pair a source of prose links with one of recorded links, whose games differ. */
    static void requireSameLinks(String method, WikiDataSource first, WikiDataSource second) {
        boolean prose = isProse(first);
        if (prose != isProse(second)) {
            throw new IllegalArgumentException(
                    method + " needs two sources with the same kind of links, but the first has "
                            + (prose
                                    ? "prose links and the second all recorded links"
                                    : "all recorded links and the second prose links")
                            + ". Prose links come from the API with prose(), a snapshot crawled from that, or one imported from an XML dump.");
        }
    }

    /** Does what {@link #refresh(Consumer)} does, for any source. */
    static void refresh(WikiDataSource source, Consumer<Session> reload) {
        if (adapted(source) instanceof Wrapper wrapper) {
            wrapper.refresh(reload);
        } else {
            reload.accept(adapted(source).useNow(session -> session));
        }
    }

    private static boolean isProse(WikiDataSource source) {
        Source own = adapted(source);
        return own instanceof Wrapper wrapper
                ? isProse(wrapper.first())
                : own.useNow(Session::info).prose();
    }

    private static Source adapted(WikiDataSource source) {
        return source.unwrap(Source.class).orElseGet(() -> new UserSource(source));
    }
}
