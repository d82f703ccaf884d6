package io.github.wikigame.core;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.Direction;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * A source around other sources. A game visits it once, from start to end, so a wrapper can hold one source for the
 * whole game, run the game again on another, or put itself in the way of each call.
 */
abstract class Wrapper implements WikiDataSource {

    /** Lets a visitor use a source until the visitor's future completes. Never throws. */
    static <T> CompletableFuture<T> visit(WikiDataSource source, Function<Access, CompletableFuture<T>> visitor) {
        return Futures.attempt(
                () -> source instanceof Wrapper wrapper ? wrapper.host(visitor) : visitor.apply(Access.to(source)));
    }

    /** Passes the visitor on to a source inside. */
    abstract <T> CompletableFuture<T> host(Function<Access, CompletableFuture<T>> visitor);

    /** Visits on the calling thread. */
    final <T> T visitNow(Function<Access, T> visitor) {
        return Futures.await(visit(this, access -> completedFuture(visitor.apply(access))));
    }

    @Override
    public final List<String> getLinksByTitle(String title) {
        return neighbours(Direction.FORWARD, title);
    }

    @Override
    public final List<String> getBacklinksByTitle(String title) {
        return neighbours(Direction.BACKWARD, title);
    }

    @Override
    public final Optional<String> resolve(String title) {
        return visitNow(access -> access.takesTitlesAsTyped()
                ? Optional.of(title)
                : access.asker().article(title));
    }

    private List<String> neighbours(Direction direction, String title) {
        return visitNow(access -> access.isPlain()
                ? access.asker().neighbours(direction, title)
                : access.asker().neighboursOfTyped(direction, title));
    }
}
