package io.github.wikigame.core.internal.wrappers;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Direction;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.SessionFactory;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A source around other sources. It gives each game a session that decorates theirs. */
abstract class Wrapper implements WikiDataSource, SessionFactory {

    /** Refreshes the repositories inside, and lends a session on each innermost source to a cache that reloads. */
    abstract void refresh(Consumer<Session> reload);

    /** Says what {@link Session#prose()} would, without opening a session. */
    abstract boolean prose();

    /** Does what {@link #prose()} does, for any source. */
    static boolean prose(WikiDataSource source) {
        return source instanceof Wrapper wrapper ? wrapper.prose() : source instanceof Session own && own.prose();
    }

    /** Does what {@link #open()} does, for any source. */
    static Session open(WikiDataSource source) {
        if (source instanceof Wrapper wrapper) {
            return wrapper.open();
        }
        return source instanceof Session own ? own : new UserSourceSession(source);
    }

    /** Does what {@link #refresh(Consumer)} does, for any source. */
    static void refresh(WikiDataSource source, Consumer<Session> reload) {
        if (source instanceof Wrapper wrapper) {
            wrapper.refresh(reload);
        } else {
            reload.accept(open(source));
        }
    }

    @Override
    public final List<String> getLinksByTitle(String title) {
        return now(session -> AbstractSource.neighbours(session, Direction.FORWARD, title));
    }

    @Override
    public final List<String> getBacklinksByTitle(String title) {
        return now(session -> AbstractSource.neighbours(session, Direction.BACKWARD, title));
    }

    @Override
    public final Optional<String> resolve(String title) {
        return now(session -> AbstractSource.article(session, title));
    }

    private <T> T now(Function<Session, T> work) {
        return Futures.await(Sessions.use(this, session -> completedFuture(work.apply(session))))
                .value();
    }
}
