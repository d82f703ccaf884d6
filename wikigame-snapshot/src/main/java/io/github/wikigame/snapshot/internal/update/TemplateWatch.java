package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.internal.crawl.ChangeBatch.Change;
import io.github.wikigame.internal.crawl.CrawlQuestion.Listing;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.internal.crawl.WikiPage;
import io.github.wikigame.snapshot.internal.format.UpdateState;
import io.github.wikigame.snapshot.internal.update.ChangeFeed.Status;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /** Stands for the queue's length where an update stopped before it looked, so that the next sees the queue move. */
    static final long JOBS_NOT_CHECKED = Long.MIN_VALUE;

    /** The wiki counts its jobs only once a minute. */
    private static final Duration SHORTEST_WATCH = Duration.ofMinutes(2);

    /** So many articles are all read again at any sign. Of more, only the touched ones are, until the watch ends. */
    private static final int FEW = 500;

    private final PageFetcher fetcher;
    private final UpdateState state;
    private final Instant now;
    private final JobQueue queue;
    private final boolean knowsInclusions;
    private final Map<String, Instant> templates;
    private final Set<String> checked = new HashSet<>();
    private final List<WikiPage> listed = new ArrayList<>();

    TemplateWatch(PageFetcher fetcher, UpdateState state, Journal.Start start) {
        this.fetcher = fetcher;
        this.state = state;
        this.now = start.time();
        this.queue = JobQueue.of(state.jobs(), start.jobs());
        this.knowsInclusions = start.jobs() != Survey.NO_QUEUE;
        this.templates = new HashMap<>(state.templates());
    }

    /** Returns when each title last changed. */
    private static Map<String, Instant> lastEdits(Collection<Change> changes) {
        return changes.stream()
                .collect(
                        Collectors.toMap(Change::title, Change::time, BinaryOperator.maxBy(Comparator.naturalOrder())));
    }

    /** Returns when each of those changed pages that an article includes last changed. */
    static Map<String, Instant> includedAmong(Collection<Change> changes, PageFetcher fetcher) {
        Map<String, Instant> times = new HashMap<>(lastEdits(changes));
        times.keySet().retainAll(included(times.keySet(), fetcher));
        return times;
    }

    /** Returns the articles that include any of some changed pages, and watches those pages. */
    List<String> includersOf(Collection<Change> changes) {
        Map<String, Instant> times = lastEdits(changes);
        List<String> unchecked = times.keySet().stream().filter(checked::add).toList();
        Set<String> included = knowsInclusions ? included(unchecked, fetcher) : Set.of();
        times.forEach((title, time) -> {
            if (included.contains(title) || templates.containsKey(title)) {
                templates.put(title, time);
            }
        });
        return titlesOf(list(included));
    }

    /**
     * Returns the articles to read for the templates that earlier updates left to be watched, unless nothing suggests that
     * links have arrived. Touching a page and rewriting its links are two jobs, so in the end all are read.
     */
    Optional<List<String>> lateReadings(ChangeFeed feed, Instant since) {
        List<WikiPage> includers = list(state.templates().keySet().stream()
                .filter(template -> !checked.contains(template))
                .toList());
        List<WikiPage> touched = includers.stream()
                .filter(page -> !page.touched().isBefore(since))
                .toList();
        boolean watchEnds = state.templates().values().stream().anyMatch(this::watchEnds);
        boolean jobsRan = queue == JobQueue.DRAINED || queue == JobQueue.MOVING;
        boolean due = feed.any(Status.READ)
                || (jobsRan && (feed.any(Status.IN_FILE) || !state.templates().isEmpty()))
                || watchEnds
                || touched.stream().anyMatch(page -> !state.seen().contains(idOf(page)));
        boolean all = includers.size() <= FEW || watchEnds || queue == JobQueue.DRAINED;
        return due ? Optional.of(titlesOf(all ? includers : touched)) : Optional.empty();
    }

    /** Returns the ids of the touches from a time on. One made during this update may have come after its page was read. */
    Stream<String> touchesSince(Instant since) {
        return listed.stream()
                .filter(page ->
                        !page.touched().isBefore(since) && !page.touched().isAfter(now))
                .map(TemplateWatch::idOf);
    }

    /** Returns what is still to be watched, given whether the articles from {@link #lateReadings} were read. */
    Map<String, Instant> remaining(boolean read) {
        Map<String, Instant> remaining = new HashMap<>(templates);
        remaining.values().removeIf(edited -> read && watchEnds(edited));
        return remaining;
    }

    private static Set<String> included(Collection<String> titles, PageFetcher fetcher) {
        return Set.copyOf(titlesOf(fetcher.fetch(Listing.INCLUDED, titles)));
    }

    private List<WikiPage> list(Collection<String> included) {
        List<WikiPage> includers = knowsInclusions ? fetcher.fetch(Listing.INCLUDERS, included) : List.of();
        listed.addAll(includers);
        return includers;
    }

    private boolean watchEnds(Instant edited) {
        return edited.plus(queue == JobQueue.IDLE ? SHORTEST_WATCH : LONGEST_DELAY)
                .isBefore(now);
    }

    private static String idOf(WikiPage page) {
        return "t" + page.touched().getEpochSecond() + " " + page.title();
    }

    private static List<String> titlesOf(List<WikiPage> pages) {
        return pages.stream().map(WikiPage::title).toList();
    }

    /** What the job queue has done since the last update. */
    private enum JobQueue {
        /** It was empty both times. Once is not enough, since a running job is not counted. */
        IDLE,
        /** It has become empty. */
        DRAINED,
        /** It has jobs, and another number of them. */
        MOVING,
        /** It has as many jobs as before, or cannot be seen. */
        UNCHANGED;

        static JobQueue of(long before, long now) {
            if (now == 0) {
                return before == 0 ? IDLE : DRAINED;
            }
            return now == before ? UNCHANGED : MOVING;
        }
    }
}
