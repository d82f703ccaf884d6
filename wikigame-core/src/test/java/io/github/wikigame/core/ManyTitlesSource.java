package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.testkit.TestWiki;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** A user's source that answers for many titles at once, and counts its calls. */
final class ManyTitlesSource implements WikiDataSource {
    final AtomicInteger calls = new AtomicInteger();

    private final WikiDataSource lists;

    ManyTitlesSource(TestWiki wiki) {
        this.lists = wiki.asSource();
    }

    @Override
    public List<String> getLinksByTitle(String title) {
        calls.incrementAndGet();
        return lists.getLinksByTitle(title);
    }

    @Override
    public List<String> getBacklinksByTitle(String title) {
        calls.incrementAndGet();
        return lists.getBacklinksByTitle(title);
    }

    @Override
    public Optional<String> resolve(String title) {
        calls.incrementAndGet();
        return lists.resolve(title);
    }

    /** Backlinks stay a page a call, so that both ways meet in one game. */
    @Override
    public Map<String, List<String>> getLinksByTitles(Set<String> titles) {
        calls.incrementAndGet();
        assertThat(titles).hasSizeBetween(1, maxTitlesPerCall());
        Map<String, List<String>> found = new HashMap<>(lists.getLinksByTitles(titles));
        found.put("Not asked for", List.of("Random 1"));
        return found;
    }

    @Override
    public int maxTitlesPerCall() {
        return 20;
    }
}
