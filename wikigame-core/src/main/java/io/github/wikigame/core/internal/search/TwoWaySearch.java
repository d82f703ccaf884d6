package io.github.wikigame.core.internal.search;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.core.internal.run.Plan;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Resolution;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Abilities;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The plan that brings two sides together and traces the paths between them, on any source.
 *
 * <p>Exactness rests on one number, {@code examined}: every path of at most that many clicks has been seen. It grows
 * only when a level, or a test of one frontier against the other, has been read to its end. A meeting is accepted once no
 * shorter length is left unexamined, whichever way it was found.
 */
final class TwoWaySearch implements Plan {
    private final Run run;
    private final Search search;
    private final Abilities abilities;
    private final Frontiers frontiers;
    private final Planner planner;
    private int examined;
    private @Nullable PathTracer tracer;

    TwoWaySearch(Run run, Search search, Abilities abilities, Frontiers frontiers, Resolution.HeadStart headStart) {
        this.run = run;
        this.search = search;
        this.abilities = abilities;
        this.frontiers = frontiers;
        if (abilities.readsText()) {
            this.planner = new ProsePlanner(frontiers, search, abilities, headStart);
        } else {
            this.planner = abilities.namesPerTest() > 0
                    ? new RequestPlanner(frontiers, search, abilities, headStart.redirects())
                    : new RowPlanner(frontiers, search, abilities);
            if (!search.oneWay()) {
                takeBacklinks(headStart);
            }
        }
        update();
    }

    private void takeBacklinks(Resolution.HeadStart headStart) {
        Side backward = frontiers.backward;
        headStart.backlinks().forEach(page -> backward.reach(page, List.of(backward.root()), List.of()));
        if (headStart.allBacklinks()) {
            finishLevel(backward);
        }
    }

    @Override
    public boolean isDone() {
        return isDecided() && !isTracing();
    }

    @Override
    public @Nullable Step<?> next() {
        Step<?> step = isTracing() ? requireNonNull(tracer).next() : planner.next(examined == frontiers.depth());
        return step == null ? null : step.then(this::update);
    }

    /** Returns what was found, once the plan is done. */
    Outcome outcome() {
        return new Outcome(
                frontiers.forward.root(),
                frontiers.backward.root(),
                tracer == null ? List.of() : tracer.links(),
                frontiers.isExhausted() && frontiers.meetings().isEmpty());
    }

    /** Draws the conclusions from all that has been read. */
    private void update() {
        for (Side side : List.of(frontiers.forward, frontiers.backward)) {
            while (!side.frontier().isEmpty() && planner.hasRead(side)) {
                finishLevel(side);
            }
        }
        examined = Math.max(examined, frontiers.depth() + planner.clicksTested());
        trace();
        long pagesSeen = (long) frontiers.forward.pagesSeen() + frontiers.backward.pagesSeen();
        if (isDecided()) {
            run.progress(frontiers.meetings().isEmpty() ? examined + 1 : frontiers.shortest(), pagesSeen);
        } else {
            run.checkpoint(examined + 1, pagesSeen);
        }
    }

    /** Traces each better path at once, since after a limit is reached there would be no calls left to do it with. */
    private void trace() {
        int clicks = frontiers.shortest();
        if (frontiers.meetings().isEmpty() || clicks > search.maxDepth()) {
            return;
        }
        boolean all = search.allPaths() && isDecided();
        if (tracer == null || clicks < tracer.clicks() || all != tracer.tracesAll()) {
            tracer = new PathTracer(frontiers, all, abilities);
        }
        if (tracer.advance() && !all) {
            run.foundPath(outcome().path());
        }
    }

    private boolean isTracing() {
        return tracer != null && !tracer.isDone();
    }

    private boolean isDecided() {
        int longestToSee = search.allPaths() ? frontiers.shortest() : frontiers.shortest() - 1;
        return examined >= Math.min(longestToSee, search.maxDepth())
                || longestToSee < search.fewestClicks()
                || frontiers.isExhausted();
    }

    private void finishLevel(Side side) {
        side.finishLevel();
        planner.beginLevel(side);
        run.level(
                frontiers.forward.frontier().size(),
                frontiers.backward.frontier().size());
    }
}
