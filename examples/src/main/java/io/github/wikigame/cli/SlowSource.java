package io.github.wikigame.cli;

import io.github.wikigame.WikiDataSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Makes each list take as long as if it came over a network. */
record SlowSource(WikiDataSource source, int delayMillis) implements WikiDataSource {
    @Override
    public List<String> getLinksByTitle(String title) {
        pause();
        return source.getLinksByTitle(title);
    }

    @Override
    public List<String> getBacklinksByTitle(String title) {
        pause();
        return source.getBacklinksByTitle(title);
    }

    @Override
    public Optional<String> resolve(String title) {
        return source.resolve(title);
    }

    private void pause() {
        try {
            Thread.sleep(delayMillis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The game no longer needs this list");
        }
    }
}
