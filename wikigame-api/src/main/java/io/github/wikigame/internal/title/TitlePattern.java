package io.github.wikigame.internal.title;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A pattern that is found anywhere in a title. Unlike {@link Pattern}, it equals another of the same text. */
public record TitlePattern(Pattern pattern) implements Predicate<String> {
    @Override
    public boolean test(String title) {
        return pattern.matcher(title).find();
    }

    /**
     * Returns the flags that the pattern was compiled with. {@link Pattern#flags} mixes in those of the text, as in
     * {@code a(?i)b}, which would then hold from its start. Only a serialized copy that is not yet used tells them apart.
     */
    public int givenFlags() {
        if (!pattern.pattern().contains("(?")) {
            return pattern.flags();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(pattern);
            out.flush();
            return ((Pattern) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
                    .flags();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("Cannot tell the flags of /" + pattern + "/", e);
        }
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
