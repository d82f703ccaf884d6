package io.github.wikigame.internal.source;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.Futures;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** What wikigame's own sources extend. It gives a {@link Session} the three plain methods of a source. */
public abstract class AbstractSource implements WikiDataSource, Session {
    /** For subclasses. */
    protected AbstractSource() {}

    /** Gets the kind of answer that the question names, as {@link #ask} describes. */
    protected abstract CompletableFuture<? extends Answer> answer(Question<?> question, Call call);

    @Override
    @SuppressWarnings("unchecked") // see answer
    public final <A extends Answer> CompletableFuture<A> ask(Question<A> question, Call call) {
        return (CompletableFuture<A>) answer(question, call);
    }

    @Override
    public List<String> getLinksByTitle(String title) {
        return neighbours(this, Direction.FORWARD, title);
    }

    @Override
    public List<String> getBacklinksByTitle(String title) {
        return neighbours(this, Direction.BACKWARD, title);
    }

    @Override
    public Optional<String> resolve(String title) {
        return article(this, title);
    }

    /** Does what {@link WikiDataSource#resolve} does, on the calling thread. */
    public static Optional<String> article(Session session, String typed) {
        return session.abilities().lookups() == Abilities.Lookups.NONE
                ? Optional.of(typed)
                : lookUp(session, typed, false);
    }

    /** Does what the list methods of {@link WikiDataSource} do, on the calling thread. */
    public static List<String> neighbours(Session session, Direction direction, String typed) {
        String title = session.abilities().lookups() == Abilities.Lookups.PROVING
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
                Futures.await(session.ask(new Question.Lookup(List.of(typed), required, null), Call.blocking()));
        return Optional.ofNullable(resolution.articles().get(typed));
    }
}
