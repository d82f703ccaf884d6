package io.github.wikigame.snapshot.internal.update;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.internal.crawl.ChangeBatch.Change;
import io.github.wikigame.internal.crawl.CrawlQuestion.Listing;
import io.github.wikigame.internal.crawl.NumberedTitles;
import io.github.wikigame.internal.crawl.WikiPage;
import io.github.wikigame.snapshot.internal.format.UpdateState.Template;
import io.github.wikigame.snapshot.internal.format.UpdateState.Watch;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the articles that edits to templates reach. Any page may be included in others. The wiki rewrites their links later,
 * by its job queue, and gives no reliable sign of that: its count of jobs may always be 0, and a job may leave an old time on
 * the page. So the articles that use an edited template are read again and again, for a week.
 */
final class TemplateWatch {
    /** Wikimedia gives up such jobs after this long. */
    static final Duration LONGEST_DELAY = Duration.ofDays(7);

    /** Every update reads the users of a template with so many. More are read when the edit's age has grown fourfold. */
    private static final int FEW = 500;

    private static final Duration SHORTEST_PAUSE = Duration.ofMinutes(10);

    private final PageFetcher fetcher;
    private final Map<Integer, String> namespaces;
    private final Instant now;
    private final NavigableMap<String, Template> templates = new TreeMap<>();
    private final Set<String> checked = new HashSet<>();
    private String cursor = "";
    private boolean moved;

    TemplateWatch(PageFetcher fetcher, @Nullable Watch stored, Map<Integer, String> namespaces, Instant now) {
        this.fetcher = fetcher;
        this.namespaces = namespaces;
        this.now = now;
        if (stored != null) {
            templates.putAll(stored.templates());
            cursor = stored.cursor();
        }
    }

    /** Has the users of the next watched templates read, and says whether any were due. A failure changes nothing here. */
    boolean rereadNext(Consumer<Collection<String>> reader) {
        NavigableMap<String, Instant> edits = new TreeMap<>();
        int users = 0;
        for (Map.Entry<String, Template> next : templates.tailMap(cursor, false).entrySet()) {
            if (users >= FEW) {
                break;
            }
            if (isDue(next.getValue())) {
                edits.put(next.getKey(), next.getValue().edited());
                users += next.getValue().users();
            }
        }
        if (edits.isEmpty()) {
            return false;
        }
        readUsers(edits, reader);
        cursor = edits.lastKey();
        return true;
    }

    /** Has the users of some changed pages read, and watches those pages that have any. A failure changes nothing here. */
    void follow(Collection<Change> changes, Consumer<Collection<String>> reader) {
        Map<String, Instant> edits = new HashMap<>();
        changes.forEach(change -> edits.merge(
                NumberedTitles.of(change.namespace(), change.title()),
                change.time(),
                BinaryOperator.maxBy(Comparator.naturalOrder())));
        readUsers(edits, reader);
    }

    /** Says whether the next update would repeat costly work, or watch for ever, unless the state is stored. */
    boolean needsStoring() {
        return moved;
    }

    /** Returns what the next update must know, given whether this one has finished. */
    Watch state(boolean finished) {
        NavigableMap<String, Template> left = new TreeMap<>(templates);
        left.values().removeIf(TemplateWatch::isOver);
        return new Watch(left, finished ? "" : cursor);
    }

    private void readUsers(Map<String, Instant> edits, Consumer<Collection<String>> reader) {
        // One list of a page's users serves all its edits up to now.
        Map<String, String> unchecked = new HashMap<>();
        edits.keySet().stream()
                .filter(page -> !checked.contains(page))
                .forEach(page -> unchecked.put(NumberedTitles.named(page, namespaces), page));
        List<WikiPage> users = fetcher.fetch(Listing.INCLUDERS, unchecked.keySet());
        reader.accept(users.stream().map(WikiPage::title).toList());

        Map<String, Integer> counts = new HashMap<>();
        users.forEach(user -> user.links().forEach(title -> counts.merge(title, 1, Integer::sum)));
        unchecked.forEach((title, page) -> note(page, requireNonNull(edits.get(page)), counts.getOrDefault(title, 0)));
        edits.forEach((page, time) -> templates.computeIfPresent(
                page, (same, known) -> time.isAfter(known.edited()) ? new Template(time, now, known.users()) : known));
    }

    private void note(String page, Instant edited, int users) {
        checked.add(page);
        if (users == 0) {
            moved |= templates.remove(page) != null;
        } else {
            Template template = new Template(edited, now, users);
            templates.merge(
                    page,
                    template,
                    (known, same) -> known.edited().isAfter(edited) ? new Template(known.edited(), now, users) : same);
            moved |= users > FEW || isOver(template);
        }
    }

    private boolean isDue(Template template) {
        Duration ageWhenRead = Duration.between(template.edited(), template.read());
        Duration age = Duration.between(template.edited(), now);
        return template.users() <= FEW
                || age.compareTo(LONGEST_DELAY) > 0
                || (age.compareTo(SHORTEST_PAUSE) >= 0 && age.compareTo(ageWhenRead.multipliedBy(4)) >= 0);
    }

    private static boolean isOver(Template template) {
        return template.read().isAfter(template.edited().plus(LONGEST_DELAY));
    }
}
