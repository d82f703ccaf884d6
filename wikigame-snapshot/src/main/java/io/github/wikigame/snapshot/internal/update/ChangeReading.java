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
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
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
    private final Journal.Start start;
    private final ChangeFeed feed;
    private final DeltaReader pages;
    private final TemplateWatch templates;
    private Delta delta;
    private Stage stage = Stage.UNFINISHED;

    /** Makes the first request, and refuses another wiki. */
    ChangeReading(WikiMatch file, BudgetedWiki wiki, Journal journal) {
        this.state = file.state();
        this.journal = journal;
        Instant readUpTo = requireNonNullElse(
                state.since(), file.graph().file().version().time().minus(DUMP_MARGIN));
        Survey survey = wiki.ask(new CrawlQuestion.Identify(readUpTo, file.sample()));
        this.scope = file.scopeOn(survey);
        ChangeBatch first = survey.changes();
        if (first == null) {
            throw new UnsupportedOperationException(
                    "The database cannot tell what was deleted or moved, since the table"
                            + " logging is missing or may not be read. Update through the wiki's API.");
        }
        // A database has not told which included pages were edited, and their jobs may still have been waiting.
        boolean goesBack =
                state.jobs() == Survey.NO_QUEUE && survey.jobs() != Survey.NO_QUEUE && scope.dependsOnTemplates();
        this.since = goesBack ? readUpTo.minus(TemplateWatch.LONGEST_DELAY) : readUpTo;
        Function<String, ChangeBatch> later = cursor -> wiki.ask(new CrawlQuestion.ListChanges(since, cursor));
        if (goesBack) {
            first = later.apply("");
        }
        file.checkVanished(survey.missing(), first, later);
        this.start = journal.replay(survey, answers::put);
        this.feed = new ChangeFeed(first, state.seen(), start, later);
        PageFetcher fetcher = new PageFetcher(wiki, scope, answers);
        this.pages = new DeltaReader(fetcher);
        this.templates = new TemplateWatch(fetcher, state, start);
        this.delta = new Delta(file.graph().titles(), Map.of(), Map.of());
    }

    /** Reads until nothing is left, or the budget or the memory is used up. */
    Ending run(long roundSize, ObjDoubleConsumer<String> progress) throws IOException {
        int kept = answers.size();
        try {
            stage = readRounds(Math.min(roundSize, MAX_ROUND), progress);
        } catch (BudgetedWiki.Exhausted e) {
            if (!hasAdvanced()) {
                journal.begin(start);
                for (Map.Entry<String, PageBatch> answer : answers.entrySet()) {
                    journal.add(answer.getKey(), answer.getValue());
                }
                return answers.size() > kept ? Ending.JOURNALED : Ending.STUCK;
            }
        }
        if (stage == Stage.UNFINISHED || (start.origin() == Journal.Origin.RESUMED && feed.any(Status.DEFERRED))) {
            return Ending.PARTIAL;
        }
        return hasAdvanced() ? Ending.CAUGHT_UP : Ending.UNCHANGED;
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
        boolean late = stage == Stage.FINISHED_WITH_LATE_LINKS;
        Stream<String> touches = late ? templates.touchesSince(nextSince()) : Stream.of();
        return new UpdateState(
                state.basis(),
                scope.namespaces(),
                nextSince(),
                Stream.concat(feed.idsSince(nextSince()), touches).collect(Collectors.toSet()),
                stage == Stage.UNFINISHED && start.jobs() != Survey.NO_QUEUE
                        ? TemplateWatch.JOBS_NOT_CHECKED
                        : start.jobs(),
                templates.remaining(late));
    }

    /** Says whether there is progress that the next update should not have to repeat. */
    private boolean hasAdvanced() {
        return feed.any(Status.READ)
                || stage == Stage.FINISHED_WITH_LATE_LINKS
                || (feed.tookSeveralRequests() && nextSince().isAfter(since));
    }

    private Stage readRounds(long roundSize, ObjDoubleConsumer<String> progress) {
        double seconds =
                (double) Math.max(1, Duration.between(since, start.time()).toSeconds());
        for (List<Change> round = feed.next(roundSize); !round.isEmpty(); round = feed.next(roundSize)) {
            if (delta.weight() > MAX_WEIGHT) {
                return Stage.UNFINISHED;
            }
            read(round, List.of());
            feed.accept(round);
            progress.accept(
                    "Reading changes",
                    Math.min(1, (double) Duration.between(since, nextSince()).toSeconds() / seconds));
        }
        Optional<List<String>> late =
                scope.dependsOnTemplates() ? templates.lateReadings(feed, since) : Optional.empty();
        // The wiki writes links after an edit, so the last update may also have read its newest changes too soon.
        late.ifPresent(includers -> read(feed.all(Status.IN_FILE), includers));
        return late.isPresent() ? Stage.FINISHED_WITH_LATE_LINKS : Stage.FINISHED;
    }

    private void read(Collection<Change> changes, List<String> more) {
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
        /** The file holds every change already. */
        UNCHANGED;

        boolean needsNewFile() {
            return this == PARTIAL || this == CAUGHT_UP;
        }

        boolean isCurrent() {
            return this == CAUGHT_UP || this == UNCHANGED;
        }
    }

    /** How far the reading has come. Links that the wiki's jobs wrote late are read last, if there is a sign of any. */
    private enum Stage {
        UNFINISHED,
        FINISHED,
        FINISHED_WITH_LATE_LINKS
    }
}
