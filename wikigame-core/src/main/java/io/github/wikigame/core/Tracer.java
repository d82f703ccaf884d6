package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.Link;
import io.github.wikigame.internal.Query;
import io.github.wikigame.internal.Titles;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Collects the links from the meetings back to both roots. Where the source did not say which page of a batch had a
 * link, it is asked now, and only about pages that are on a shortest path.
 */
final class Tracer {
    private final Run run;
    private final Access access;
    private final boolean allPaths;
    private final Set<Link> links = new HashSet<>();

    Tracer(Run run, Access access, boolean allPaths) {
        this.run = run;
        this.access = access;
        this.allPaths = allPaths;
    }

    /** Returns the links of one path in order, or those of all paths. */
    CompletableFuture<List<Link>> trace(Side forward, Side backward, List<Link> meetings) {
        meetings.stream()
                .filter(meeting -> !meeting.from().equals(meeting.to()))
                .forEach(links::add);
        return new Climb(forward, meetings.stream().map(Link::from))
                .toRoot()
                .thenCompose(climbed -> new Climb(backward, meetings.stream().map(Link::to)).toRoot())
                .thenApply(climbed -> allPaths ? List.copyOf(links) : inOrderFrom(forward.root()));
    }

    private List<Link> inOrderFrom(String start) {
        Map<String, Link> byPage = links.stream().collect(Collectors.toMap(Link::from, link -> link));
        return Stream.iterate(byPage.get(start), Objects::nonNull, link -> byPage.get(link.to()))
                .toList();
    }

    /** Works through one side's levels, deepest first. */
    private final class Climb {
        private final Side side;
        private final TreeMap<Integer, Set<String>> pagesByDepth = new TreeMap<>();
        private final Set<String> unexplained = new HashSet<>();

        Climb(Side side, Stream<String> pages) {
            this.side = side;
            pages.forEach(this::include);
        }

        CompletableFuture<Side> toRoot() {
            while (pagesByDepth.lastKey() > 0) {
                Errands errands = explain(pagesByDepth.pollLastEntry().getValue());
                if (!errands.isDone()) {
                    return Dispatcher.carryOut(run, access, errands).thenCompose(done -> {
                        checkExplained();
                        return toRoot();
                    });
                }
            }
            return completedFuture(side);
        }

        /** Takes the links that are known, and returns the questions for the rest. */
        private Errands explain(Set<String> pages) {
            unexplained.addAll(pages);
            Map<List<String>, Set<String>> pagesByBatch = new LinkedHashMap<>();
            for (String page : pages) {
                for (Side.Visit way = side.visit(page); way != null; way = way.another()) {
                    if (way.via().size() == 1) {
                        take(side.direction().link(way.via().get(0), page));
                    } else {
                        pagesByBatch
                                .computeIfAbsent(way.via(), batch -> new TreeSet<>())
                                .add(page);
                    }
                }
            }
            Errands errands = new Errands(() -> !allPaths && unexplained.isEmpty());
            pagesByBatch.forEach((batch, targets) -> Batches.of(
                            targets, access.abilities(run).batchSize())
                    .forEach(some -> errands.read(
                            new Query.Between(batch, some),
                            reply -> reply.links().forEach(this::take))));
            return errands;
        }

        private void take(Link link) {
            if (unexplained.remove(side.direction().reached(link)) || allPaths) {
                links.add(link);
                include(side.direction().known(link));
            }
        }

        private void include(String page) {
            pagesByDepth
                    .computeIfAbsent(requireNonNull(side.visit(page)).depth(), depth -> new TreeSet<>())
                    .add(page);
        }

        private void checkExplained() {
            if (!unexplained.isEmpty()) {
                throw new WikiSourceException(
                        "A link to " + Titles.quote(unexplained.iterator().next())
                                + " was gone when it was read again: the wiki changed during the game. Play it again, after"
                                + " refreshing the repository if there is one.");
            }
        }
    }
}
