package io.github.wikigame.examples.race;

import io.github.wikigame.Limit;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The wiki as an entrant sees it in one lap: without the banned pages, and with its calls and pages counted and limited. */
final class LapSource implements WikiDataSource {
    private final WikiDataSource source;
    private final UnaryOperator<List<String>> withoutBanned;
    private final Race.Limits limits;
    private final AtomicLong calls = new AtomicLong();
    private final Set<String> pages = ConcurrentHashMap.newKeySet();

    LapSource(WikiDataSource source, UnaryOperator<List<String>> withoutBanned, Race.Limits limits) {
        this.source = source;
        this.withoutBanned = withoutBanned;
        this.limits = limits;
    }

    @Override
    public List<String> getLinksByTitle(String title) {
        return call(() -> source.getLinksByTitle(title));
    }

    @Override
    public List<String> getBacklinksByTitle(String title) {
        return call(() -> source.getBacklinksByTitle(title));
    }

    long calls() {
        return Math.min(calls.get(), limits.calls());
    }

    private List<String> call(Supplier<List<String>> list) {
        if (calls.incrementAndGet() > limits.calls()) {
            throw new SearchLimitException(Limit.CALLS, 0, List.of());
        }
        List<String> titles = withoutBanned.apply(list.get());
        if (pages.addAll(titles) && pages.size() > limits.pages()) {
            throw new SearchLimitException(Limit.PAGES, 0, List.of());
        }
        return titles;
    }
}
