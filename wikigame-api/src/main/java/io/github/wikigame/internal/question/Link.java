package io.github.wikigame.internal.question;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** One click, between two articles under their own titles. */
public record Link(String from, String to) {
    /** Lists the clicks of a path. */
    public static List<Link> along(List<String> path) {
        return IntStream.range(1, path.size())
                .mapToObj(i -> new Link(path.get(i - 1), path.get(i)))
                .toList();
    }

    /** Returns the same with other titles. */
    public Link renamed(UnaryOperator<String> titles) {
        return new Link(titles.apply(from), titles.apply(to));
    }
}
