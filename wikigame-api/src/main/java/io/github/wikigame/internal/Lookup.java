package io.github.wikigame.internal;

import io.github.wikigame.PageNotFoundException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks which articles some typed titles stand for.
 *
 * @param titles at most a batch of them
 * @param required whether a title without an article is a {@link PageNotFoundException}
 * @param goal one of the titles, if it is the end of a game and the source may give a {@link Resolution.HeadStart}
 */
public record Lookup(
        List<String> titles, boolean required, @Nullable String goal) implements Question<Resolution> {
    @Override
    public Resolution ask(LinkReader reader, Call call) {
        return reader.resolve(this, call);
    }
}
