package io.github.wikigame.snapshot.internal.update;

import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.internal.crawl.Changes;
import io.github.wikigame.internal.crawl.Changes.Change;
import io.github.wikigame.internal.crawl.Cursors;
import io.github.wikigame.internal.crawl.Page;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.internal.crawl.WikiReader;
import io.github.wikigame.snapshot.internal.format.UpdateState;
import io.github.wikigame.snapshot.internal.io.ProgressListener;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    private final UpdateState state;
    private final Instant since;
    private final Journal journal;
    private final Map<String, PageBatch> answers = new LinkedHashMap<>();
    private final boolean resumed;
    private final Journal.Start start;
    private final ChangeFeed feed;
    private final DeltaReader pages;
    private final TemplateWatch templates;
    private Delta delta;
    private boolean finished;
    private boolean checkedLate;

    /** Makes the first request, and refuses another wiki. */
    ChangeReading(WikiMatch file, WikiReader wiki, RequestBudget budget, Journal journal) throws IOException {
        this.state = file.state();
        this.journal = journal;
        this.since = requireNonNullElse(
                state.since(), file.graph().file().version().time().minus(DUMP_MARGIN));
        Survey survey = wiki.survey(since, file.sample(), budget.call());
        this.scope = file.scopeOn(survey);
        Changes first = survey.changes();
        if (first == null) {
            throw new UnsupportedOperationException(
                    "The database cannot tell what was deleted or moved, since the table"
                            + " logging is missing or may not be read. Update through the wiki's API.");
        }
        Function<String, Changes> later = cursor -> wiki.changes(since, cursor, budget.call());
        file.checkVanished(unexplained(survey.missing(), first, later, file));
        Optional<Journal.Start> earlier = journal.replay(answers::put);
        this.resumed = earlier.isPresent();
        this.start = earlier.orElse(new Journal.Start(survey.time(), survey.jobs()));
        this.feed = new ChangeFeed(first, state.seen(), start.time(), resumed, later);
        PageFetcher fetcher = new PageFetcher(wiki, scope, budget, answers);
        this.pages = new DeltaReader(fetcher, scope.prose());
        this.templates = new TemplateWatch(fetcher, state, start);
        this.delta = new Delta(file.graph().titles());
    }

    /**
     * Reads until nothing is left, or the budget or the memory is used up, and says whether it got anywhere. If the budget
     * does not cover even one round, the journal keeps the answers for the next run.
     */
    boolean run(long roundSize, ProgressListener listener) throws IOException {
        int kept = answers.size();
        try {
            readRounds(Math.min(roundSize, MAX_ROUND), listener);
        } catch (RequestBudget.Exhausted e) {
            if (!hasAdvanced()) {
                journal.begin(start);
                for (Map.Entry<String, PageBatch> answer : answers.entrySet()) {
                    journal.add(answer.getKey(), answer.getValue());
                }
                return answers.size() > kept;
            }
        }
        return true;
    }

    Delta delta() {
        return delta;
    }

    /** Says whether every change up to the first request has been read. */
    boolean isCurrent() {
        return finished && !(resumed && feed.anyLater());
    }

    boolean isFinished() {
        return finished;
    }

    /** Says whether there is progress that the next update should not have to repeat. */
    boolean hasAdvanced() {
        return feed.anyAccepted()
                || checkedLate
                || (feed.tookSeveralRequests() && nextSince().isAfter(since));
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
                Stream.concat(
                                feed.idsSince(nextSince()),
                                checkedLate ? templates.touchesSince(nextSince()) : Stream.of())
                        .collect(Collectors.toSet()),
                // No queue has this length, so the next update looks for late links whatever it finds.
                finished ? start.jobs() : Long.MIN_VALUE,
                templates.remaining(checkedLate));
    }

    private void readRounds(long roundSize, ProgressListener listener) {
        for (List<Change> round = feed.next(roundSize); !round.isEmpty(); round = feed.next(roundSize)) {
            if (delta.weight() > MAX_WEIGHT) {
                return;
            }
            read(round, List.of());
            feed.accept(round);
            double whole = (double) Duration.between(since, start.time()).toSeconds();
            listener.onProgress(
                    "Reading changes",
                    Math.min(1, (double) Duration.between(since, nextSince()).toSeconds() / Math.max(1, whole)));
        }
        if (scope.dependsOnTemplates()) {
            readLateLinks();
        }
        finished = true;
    }

    /** The wiki writes links after an edit, so the last update may also have read those of its newest changes too soon. */
    private void readLateLinks() {
        List<Page> includers = templates.earlierIncluders();
        boolean jobsRan = start.jobs() != state.jobs()
                && !(feed.known().isEmpty() && state.templates().isEmpty());
        if (feed.anyAccepted() || jobsRan || templates.showProgress(includers, since)) {
            read(feed.known(), templates.toRead(includers, since));
            checkedLate = true;
        }
    }

    private void read(List<Change> changes, List<String> more) {
        List<String> titles = new ArrayList<>(more);
        changes.stream()
                .filter(change -> scope.namespaces().containsKey(change.namespace()))
                .forEach(change -> titles.add(change.title()));
        if (scope.dependsOnTemplates()) {
            titles.addAll(templates.includersOf(changes));
        }
        delta = pages.with(delta, titles);
        answers.clear();
    }

    private Instant nextSince() {
        return reached().isAfter(since.plus(ChangeFeed.OVERLAP)) ? reached().minus(ChangeFeed.OVERLAP) : since;
    }

    /** Reads on through the changes only while most of the sample is unaccounted for, which on the right wiki is rare. */
    private static Set<String> unexplained(
            List<String> missing, Changes first, Function<String, Changes> later, WikiMatch file) {
        Set<String> left = new TreeSet<>(missing);
        Cursors cursors = new Cursors();
        for (Changes part = first; ; part = later.apply(part.cursor())) {
            part.changes().forEach(change -> left.remove(change.title()));
            if (!file.areMost(left) || !cursors.goesOn(part.cursor())) {
                return left;
            }
        }
    }
}
