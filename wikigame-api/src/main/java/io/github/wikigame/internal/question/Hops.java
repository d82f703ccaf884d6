package io.github.wikigame.internal.question;

import io.github.wikigame.Hop;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The answer to {@link Question.Explain}: a hop for each of the links that can be clicked, and perhaps for others. */
public record Hops(Map<Link, Hop> byLink) implements Answer {
    /** A hop weighs about as much as this many titles. */
    private static final int WEIGHT = 10;

    /** Returns the hop of a source that has no page text. */
    public static Hop withoutText(Link link, @Nullable String linkedAs) {
        return new Explained(
                link.from(),
                link.to(),
                Optional.ofNullable(linkedAs),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    @Override
    public int weight() {
        return WEIGHT * byLink.size();
    }

    /** The one implementation of {@link Hop}. */
    public record Explained(
            String from,
            String to,
            Optional<String> linkedAs,
            Optional<Hop.Place> place,
            Optional<String> label,
            Optional<String> section,
            Optional<String> context,
            Optional<URI> url)
            implements Hop {}
}
