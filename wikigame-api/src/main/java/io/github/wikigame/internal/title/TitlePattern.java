package io.github.wikigame.internal.title;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A pattern that is found anywhere in a title. Unlike {@link Pattern}, it equals another of the same text. */
public record TitlePattern(Pattern pattern) implements Predicate<String> {
    @Override
    public boolean test(String title) {
        return pattern.matcher(title).find();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TitlePattern that && toString().equals(that.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return pattern.flags() + "/" + pattern.pattern();
    }
}
