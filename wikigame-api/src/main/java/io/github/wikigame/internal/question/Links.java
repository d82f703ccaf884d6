package io.github.wikigame.internal.question;

import java.util.List;

/** Clicks that were asked for. */
public record Links(List<Link> links, List<Question<Links>> followUps) implements Reply<Links> {
    /** A whole answer. */
    public Links(List<Link> links) {
        this(links, List.of());
    }

    @Override
    public int weight() {
        return links.size();
    }
}
