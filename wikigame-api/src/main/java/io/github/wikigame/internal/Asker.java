package io.github.wikigame.internal;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiDataSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The way from a question to a reader. Caches and rate limits are askers that wrap other askers. */
public interface Asker {
    /** Gets the answer, on the calling thread. */
    <A extends Answer> A ask(Question<A> question, Call call);

    /** Returns the asker with nothing in between. */
    static Asker direct(LinkReader reader) {
        return new Asker() {
            @Override
            @SuppressWarnings("unchecked") // see LinkReader.answer
            public <A extends Answer> A ask(Question<A> question, Call call) {
                return (A) reader.answer(question, call);
            }
        };
    }

    /** Does what {@link WikiDataSource#resolve} does. */
    default Optional<String> article(String typed) {
        Resolution resolution = ask(new Question.Lookup(List.of(typed), false, null), Call.foreground());
        return Optional.ofNullable(resolution.articles().get(typed));
    }

    /** Does what the list methods of {@link WikiDataSource} do. */
    default List<String> neighboursOfTyped(Direction direction, String typed) {
        Resolution resolution = ask(new Question.Lookup(List.of(typed), true, null), Call.foreground());
        return neighbours(direction, requireNonNull(resolution.articles().get(typed)));
    }

    /** Reads one article's list to its end. */
    default List<String> neighbours(Direction direction, String title) {
        Set<String> neighbours = new LinkedHashSet<>();
        Deque<Question<Neighbours>> open = new ArrayDeque<>(List.of(new Question.Expand(direction, List.of(title))));
        while (!open.isEmpty()) {
            Neighbours reply = ask(open.remove(), Call.foreground());
            reply.links().forEach(link -> neighbours.add(direction.reached(link)));
            neighbours.addAll(reply.reached().keySet());
            open.addAll(reply.followUps());
        }
        neighbours.remove(title);
        return List.copyOf(neighbours);
    }
}
