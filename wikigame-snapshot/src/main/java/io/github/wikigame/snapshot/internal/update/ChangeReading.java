package io.github.wikigame.snapshot.internal.update;

import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.internal.crawl.ChangeBatch;
import io.github.wikigame.internal.crawl.ChangeBatch.Change;
import io.github.wikigame.internal.crawl.CrawlQuestion;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.snapshot.internal.format.UpdateState;
import io.github.wikigame.snapshot.internal.update.ChangeFeed.Status;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads what has changed since a file, in rounds. Each round takes the oldest changes and all that follows from them, so the
 * reading can stop after any round, at a time up to which it is complete.
 */
final class ChangeReading {
    private static final int MAX_ROUND = 500;

    /** The most titles to hold before a file is written; about 200 MB. */
    private static final long MAX_WEIGHT = 3_000_000;

    /** A dump's date may be that of its end, and in any time zone. */
    private static final Duration DUMP_MARGIN = Duration.ofDays(1);

    final Scope scope;
    final @Nullable String articleBase;

    private final UpdateState state;
    private final Instant readUpTo;
    private final Instant since;
    private final Journal journal;
    private final Map<String, PageBatch> answers = new LinkedHashMap<>();
    private final Journal.Start start;
    private final ChangeFeed feed;
    private final DeltaReader pages;
    private final TemplateWatch templates;
    private Delta delta;
    private boolean reread;
    private boolean finished;

    /** Makes the first request, and refuses another wiki. */
    ChangeReading(WikiMatch file, BudgetedWiki wiki, Journal journal) {
        this.state = file.state();
        this.journal = journal;
        this.readUpTo = requireNonNullElse(
                state.since(), file.graph().file().version().time().minus(DUMP_MARGIN));
        // The jobs of a template that was edited before the file's time may still have been waiting then.
        this.since = state.watch() == null && file.dependsOnTemplates()
                ? readUpTo.minus(TemplateWatch.LONGEST_DELAY)
                : readUpTo;
        Survey survey = wiki.ask(new CrawlQuestion.Identify(since, file.sample()));
        this.scope = file.scopeOn(survey);
        this.articleBase = survey.articleBase();
        ChangeBatch first = survey.changes();
        if (first == null) {
            throw new UnsupportedOperationException(
                    "The database cannot tell what has changed without the tables logging and templatelinks."
                            + " Grant SELECT on both, or update through the wiki's API.");
        }

        Function<String, ChangeBatch> later = cursor -> wiki.ask(new CrawlQuestion.ListChanges(since, cursor));

        file.checkVanished(survey.missing(), first, later);
        this.start = journal.replay(survey, answers::put);
        this.feed = new ChangeFeed(first, since.equals(readUpTo) ? state.seen() : Set.of(), start, later);
        PageFetcher fetcher = new PageFetcher(wiki, scope, answers);
        this.pages = new DeltaReader(fetcher);
        this.templates = new TemplateWatch(fetcher, state.watch(), survey.namespaces(), start.clock());
        this.delta = new Delta(file.graph().titles(), Map.of(), Map.of());
    }

    /** Reads until nothing is left, or the budget or the memory is used up. */
    Ending run(long roundSize, ObjDoubleConsumer<String> progress) throws IOException {
        int kept = answers.size();
        try {
            finished = readRounds(Math.min(roundSize, MAX_ROUND), progress)
                    && !(start.origin() == Journal.Origin.RESUMED && feed.any(Status.DEFERRED));
        } catch (BudgetedWiki.Exhausted e) {
            if (!hasAdvanced() && !reread) {
                journal.begin(start);
                for (Map.Entry<String, PageBatch> answer : answers.entrySet()) {
                    journal.add(answer.getKey(), answer.getValue());
                }
                return answers.size() > kept ? Ending.JOURNALED : Ending.STUCK;
            }
        }
        if (!finished) {
            return Ending.PARTIAL;
        }
        boolean newState = state.watch() == null
                ? scope.dependsOnTemplates()
                : !state.watch().cursor().isEmpty();
        return hasAdvanced() || newState ? Ending.CAUGHT_UP : Ending.UNCHANGED;
    }

    Delta delta() {
        return delta;
    }

    /** Returns the time before which the delta holds every change. */
    Instant reached() {
        return feed.reached();
    }

    /** Returns what the update after this one must know. */
    UpdateState nextState() {

        return new UpdateState(
                state.basis(),
                scope.namespaces(),
                nextSince(),
                feed.idsSince(nextSince()).collect(Collectors.toSet()),
                templates.state(finished));
    }

    /** Says whether there is progress that the next update should not have to repeat. */
    private boolean hasAdvanced() {
        return feed.any(Status.READ)
                || templates.needsStoring()
                || (feed.tookSeveralRequests() && nextSince().isAfter(since));
    }

    /** Says whether all has been read. Watched templates come first, or on a busy wiki a budget would never reach them. */
    private boolean readRounds(long roundSize, ObjDoubleConsumer<String> progress) {
        while (templates.rereadNext(this::read)) {
            reread = true;
            if (delta.weight() > MAX_WEIGHT) {
                return false;
            }
        }
        double seconds =
                (double) Math.max(1, Duration.between(since, start.time()).toSeconds());
        for (List<Change> round = feed.next(roundSize); !round.isEmpty(); round = feed.next(roundSize)) {
            if (delta.weight() > MAX_WEIGHT) {
                return false;
            }
            readRound(round);
            feed.accept(round);
            progress.accept(
                    "Reading changes",
                    Math.min(1, (double) Duration.between(since, nextSince()).toSeconds() / seconds));
        }
        if (scope.dependsOnTemplates()) {
            // The wiki writes links after an edit, so the last update may have read its newest changes too soon.
            read(articlesOf(feed.all(Status.IN_FILE)).stream()
                    .filter(delta::wasArticle)
                    .toList());
        }
        return true;
    }

    private void readRound(List<Change> changes) {
        List<String> titles = articlesOf(changes);
        if (scope.dependsOnTemplates()) {
            templates.follow(
                    changes,
                    users -> read(Stream.concat(titles.stream(), users.stream()).toList()));
        } else {
            read(titles);
        }
    }

    /** Leaves out the changes that the file holds, which are listed only for their templates. */
    private List<String> articlesOf(Collection<Change> changes) {
        return changes.stream()
                .filter(change -> scope.namespaces().containsKey(change.namespace())
                        && !change.time().isBefore(readUpTo))
                .map(Change::title)
                .toList();
    }

    private void read(Collection<String> titles) {
        delta = pages.with(delta, titles);
        answers.clear();
    }

    private Instant nextSince() {
        return reached().isAfter(since.plus(ChangeFeed.OVERLAP)) ? reached().minus(ChangeFeed.OVERLAP) : since;
    }

    /** How a reading ended, which decides what becomes of the file and the journal. */
    enum Ending {
        /** The budget covered no round, and brought no new answer. */
        STUCK,
        /** The budget covered no round, and the journal keeps the answers for the next run. */
        JOURNALED,
        /** A new file is due, and then another reading. */
        PARTIAL,
        /** A new file is due, with every change up to the first request. */
        CAUGHT_UP,
        /** Nothing new was listed. A new file is due only if the pages that were read again differ. */
        UNCHANGED;

        boolean needsNewFile() {
            return this == PARTIAL || this == CAUGHT_UP;
        }

        boolean isCurrent() {
            return this == CAUGHT_UP || this == UNCHANGED;
        }
    }
}
