package io.github.wikigame.internal.source;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Neighbours;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Resolution;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * The one way to reach a source. Sources implement this, and wrappers decorate it. One that a user can hold has no final class or
 * method, and no sealed interface, because Spring could not put it behind a proxy.
 */
public interface Source extends WikiDataSource {
    /**
     * Lends the work a session until its future completes. The work may be started again with another session, after a
     * fallback or a {@link StaleAnswerException}, so answers of two attempts never mix. It may throw in place of failing the
     * future.
     */
    <T> CompletableFuture<T> use(Function<Session, CompletableFuture<T>> work);

    @Override
    default List<String> getLinksByTitle(String title) {
        return useNow(session -> neighbours(session, Direction.FORWARD, title));
    }

    @Override
    default List<String> getBacklinksByTitle(String title) {
        return useNow(session -> neighbours(session, Direction.BACKWARD, title));
    }

    @Override
    default Optional<String> resolve(String title) {
        return useNow(session -> session.info().abilities().lookups() == Abilities.Lookups.NONE
                ? Optional.of(title)
                : lookUp(session, title, false));
    }

    /** Does what {@link #use} does, for work that blocks. Every attempt runs on the calling thread. */
    default <T> T useNow(Function<Session, T> work) {
        return Futures.await(use(session -> completedFuture(work.apply(session))));
    }

    private static List<String> neighbours(Session session, Direction direction, String typed) {
        String title = session.info().abilities().lookups() == Abilities.Lookups.PROVING
                ? lookUp(session, typed, true).orElseThrow()
                : typed;
        Set<String> neighbours = new LinkedHashSet<>();
        Deque<Question<Neighbours>> open = new ArrayDeque<>(List.of(new Question.Expand(direction, List.of(title))));
        while (!open.isEmpty()) {
            Neighbours reply = Futures.await(session.ask(open.remove(), Call.blocking()));
            reply.links().forEach(link -> neighbours.add(direction.reached(link)));
            neighbours.addAll(reply.reached().keySet());
            open.addAll(reply.followUps());
        }
        neighbours.remove(title);
        return List.copyOf(neighbours);
    }

    private static Optional<String> lookUp(Session session, String typed, boolean required) {
        Resolution resolution =
                Futures.await(session.ask(new Question.Lookup(List.of(typed), required), Call.blocking()));
        return Optional.ofNullable(resolution.articles().get(typed));
    }
}
