package io.github.wikigame.internal;

import io.github.wikigame.WikiDataSource;
import java.util.List;
import java.util.Optional;

/** Gives a {@link LinkReader} the three plain methods of a source. */
public abstract class ReaderSource implements WikiDataSource, LinkReader {
    /** For subclasses. */
    protected ReaderSource() {}

    @Override
    public List<String> getLinksByTitle(String title) {
        return Asker.direct(this).neighboursOfTyped(Direction.FORWARD, title);
    }

    @Override
    public List<String> getBacklinksByTitle(String title) {
        return Asker.direct(this).neighboursOfTyped(Direction.BACKWARD, title);
    }

    @Override
    public Optional<String> resolve(String title) {
        return Asker.direct(this).article(title);
    }
}
