package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.internal.crawl.Changes.Change;
import io.github.wikigame.internal.crawl.Page;
import io.github.wikigame.internal.crawl.PageQuery;
import io.github.wikigame.snapshot.internal.format.UpdateState;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the articles that edits to templates reach. Any page may be included in others. The wiki rewrites their links later,
 * by its job queue, and the API does not say when. So a template is watched until the queue has been seen empty, and the
 * signs of progress are the queue's length and the times at which its articles were touched.
 */
final class TemplateWatch {
    /** Wikimedia gives up such jobs after this long. */
    static final Duration LONGEST_DELAY = Duration.ofDays(7);

    /** The wiki counts its jobs only once a minute. */
    private static final Duration SHORTEST_WATCH = Duration.ofMinutes(2);

    /** So many articles are all read again at any sign. Of more, only the touched ones are, until the watch ends. */
    private static final int FEW = 500;

    private final PageFetcher fetcher;
    private final UpdateState state;
    private final Journal.Start now;
    private final Map<String, Instant> templates;
    private final Set<String> checked = new HashSet<>();
    private final List<Page> listed = new ArrayList<>();

    TemplateWatch(PageFetcher fetcher, UpdateState state, Journal.Start now) {
        this.fetcher = fetcher;
        this.state = state;
        this.now = now;
        this.templates = new HashMap<>(state.templates());
    }

    /** Returns when each title last changed. */
    static Map<String, Instant> lastEdits(List<Change> changes) {
        return changes.stream()
                .collect(
                        Collectors.toMap(Change::title, Change::time, BinaryOperator.maxBy(Comparator.naturalOrder())));
    }

    /** Returns the articles that include any of some changed pages, and watches those pages. */
    List<String> includersOf(List<Change> changes) {
        Map<String, Instant> times = lastEdits(changes);
        List<String> unchecked = times.keySet().stream().filter(checked::add).toList();
        Set<String> included = fetcher.fetch(unchecked, PageQuery.Included::new).stream()
                .map(Page::title)
                .collect(Collectors.toSet());
        times.forEach((title, time) -> {
            if (included.contains(title) || templates.containsKey(title)) {
                templates.put(title, time);
            }
        });
        return titlesOf(list(included).stream());
    }

    /** Lists the articles of the templates that earlier updates left to be watched. */
    List<Page> earlierIncluders() {
        return list(state.templates().keySet().stream()
                .filter(template -> !checked.contains(template))
                .toList());
    }

    /** Says whether some of those must be read although the wiki lists no change. */
    boolean showProgress(List<Page> includers, Instant since) {
        return (includers.size() > FEW && anyWatchEnds())
                || includers.stream()
                        .anyMatch(page ->
                                !page.touched().isBefore(since) && !state.seen().contains(idOf(page)));
    }

    /** Chooses those to read. Touching a page and rewriting its links are two jobs, so in the end all are. */
    List<String> toRead(List<Page> includers, Instant since) {
        boolean all = includers.size() <= FEW || anyWatchEnds() || (now.jobs() == 0 && state.jobs() != 0);
        return titlesOf(includers.stream().filter(page -> all || !page.touched().isBefore(since)));
    }

    /** Returns the ids of the touches from a time on. One made during this update may have come after its page was read. */
    Stream<String> touchesSince(Instant since) {
        return listed.stream()
                .filter(page ->
                        !page.touched().isBefore(since) && !page.touched().isAfter(now.time()))
                .map(TemplateWatch::idOf);
    }

    /** Returns what is still to be watched, given whether the articles from {@link #toRead} were read. */
    Map<String, Instant> remaining(boolean read) {
        Map<String, Instant> remaining = new HashMap<>(templates);
        remaining.values().removeIf(edited -> read && watchEnds(edited));
        return remaining;
    }

    private List<Page> list(Collection<String> included) {
        List<Page> includers = fetcher.fetch(included, PageQuery.Includers::new);
        listed.addAll(includers);
        return includers;
    }

    private boolean anyWatchEnds() {
        return state.templates().values().stream().anyMatch(this::watchEnds);
    }

    /** A job that is running is not counted, so the queue must have been empty twice. */
    private boolean watchEnds(Instant edited) {
        return edited.plus(now.jobs() == 0 && state.jobs() == 0 ? SHORTEST_WATCH : LONGEST_DELAY)
                .isBefore(now.time());
    }

    private static String idOf(Page page) {
        return "t" + page.touched().getEpochSecond() + " " + page.title();
    }

    private static List<String> titlesOf(Stream<Page> pages) {
        return pages.map(Page::title).toList();
    }
}
