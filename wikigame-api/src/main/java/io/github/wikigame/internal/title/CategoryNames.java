package io.github.wikigame.internal.title;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** How a wiki may store the name of a category. */
public final class CategoryNames {
    /** The number of the namespace of categories, on every wiki. */
    public static final int NAMESPACE = 14;

    private CategoryNames() {}

    /** Lists the spellings to try in turn: the name itself, then with its first letter in the other case. */
    public static List<String> spellings(String name, Function<String, List<String>> capitals) {
        String small = Character.toString(Character.toLowerCase(name.codePointAt(0)))
                + name.substring(name.offsetByCodePoints(0, 1));
        return Stream.of(List.of(name), capitals.apply(name), List.of(small))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }
}
