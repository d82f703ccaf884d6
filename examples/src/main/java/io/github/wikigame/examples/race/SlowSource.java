package io.github.wikigame.examples.race;

import io.github.wikigame.WikiDataSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** Makes each call for lists take as long as if it came over a network. */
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
    public Map<String, List<String>> getLinksByTitles(Set<String> titles) {
        pause();
        return source.getLinksByTitles(titles);
    }

    @Override
    public Map<String, List<String>> getBacklinksByTitles(Set<String> titles) {
        pause();
        return source.getBacklinksByTitles(titles);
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
