package io.github.wikigame.core.internal.search;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.core.internal.run.Plan;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.StaleAnswerException;
import io.github.wikigame.internal.title.Titles;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Collects the links from the meetings back to both roots, a level at a time. Where the source did not say which page of
 * a batch had a link, it is asked now, and only about pages that are on a shortest path.
 */
final class PathTracer implements Plan {
    private final String start;
    private final int clicks;
    private final boolean all;
    private final Abilities abilities;
    private final Predicate<String> isHub;
    private final List<Levels> sides;
    private final Set<Link> links = new HashSet<>();
    private final Set<String> unexplained = new HashSet<>();
    private QuestionList questions = new QuestionList();
    private boolean done;

    /** Traces all the meetings in every way, or the first in one. */
    PathTracer(Frontiers frontiers, boolean all, Abilities abilities) {
        this.start = frontiers.forward.root();
        this.clicks = frontiers.shortest();
        this.all = all;
        this.isHub = frontiers.backward::isHub;
        this.abilities = abilities;
        this.sides = List.of(new Levels(frontiers.forward), new Levels(frontiers.backward));
        for (Link meeting : all ? frontiers.meetings() : frontiers.meetings().subList(0, 1)) {
            sides.get(0).add(meeting.from());
            sides.get(1).add(meeting.to());
            if (!meeting.from().equals(meeting.to())) {
                links.add(meeting);
            }
        }
    }

    /** Goes on as far as it can without another answer, and returns true at the moment that it is done. */
    boolean advance() {
        while (!done && questions.isDone()) {
            if (!unexplained.isEmpty()) {
                throw new StaleAnswerException("A link to "
                        + Titles.quote(unexplained.iterator().next()) + " was gone when it was read again.");
            }
            Optional<Levels> side = sides.stream().filter(Levels::isAboveRoot).findFirst();
            if (side.isEmpty()) {
                done = true;
                return true;
            }
            questions = explainDeepest(side.get());
        }
        return false;
    }

    @Override
    public @Nullable Step<?> next() {
        return questions.next();
    }

    @Override
    public boolean isDone() {
        return done;
    }

    int clicks() {
        return clicks;
    }

    boolean tracesAll() {
        return all;
    }

    /** Lists the links of the one path in order, or those of all paths. */
    List<Link> links() {
        if (all) {
            return List.copyOf(links);
        }
        Map<String, Link> byPage = links.stream().collect(Collectors.toMap(Link::from, link -> link));
        return Stream.iterate(byPage.get(start), Objects::nonNull, link -> byPage.get(link.to()))
                .toList();
    }

    /** Takes the links that are known, and returns the questions for the rest. */
    private QuestionList explainDeepest(Levels levels) {
        Set<String> pages = levels.pages.pollLastEntry().getValue();
        unexplained.addAll(pages);
        Map<List<String>, Map<String, String>> namesByBatch = new LinkedHashMap<>();
        for (String page : pages) {
            for (Side.Visit way = levels.side.visit(page); way != null; way = all ? way.another() : null) {
                if (way.via().size() == 1) {
                    take(levels, levels.side.direction().link(way.via().get(0), page));
                } else {
                    Map<String, String> names = namesByBatch.computeIfAbsent(way.via(), batch -> new TreeMap<>());
                    names.put(page, page);
                    way.redirects().forEach(redirect -> names.put(redirect, page));
                }
            }
        }
        QuestionList asked = new QuestionList(() -> !all && Collections.disjoint(unexplained, pages));
        namesByBatch.forEach((batch, names) -> Batches.of(names, Math.max(1, abilities.namesPerTest()))
                .forEach(some -> asked.read(
                        new Question.LinksTo(batch, some, some.values().stream().anyMatch(isHub)),
                        reply -> reply.links().forEach(link -> take(levels, link)))));
        return asked;
    }

    private void take(Levels levels, Link link) {
        Direction direction = levels.side.direction();
        if (unexplained.remove(direction.reached(link)) || all) {
            links.add(link);
            levels.add(direction.known(link));
        }
    }

    /** One side's pages that are still to be explained, by depth. */
    private static final class Levels {
        final Side side;
        final TreeMap<Integer, Set<String>> pages = new TreeMap<>();

        Levels(Side side) {
            this.side = side;
        }

        void add(String page) {
            pages.computeIfAbsent(requireNonNull(side.visit(page)).depth(), depth -> new TreeSet<>())
                    .add(page);
        }

        boolean isAboveRoot() {
            return pages.lastKey() > 0;
        }
    }
}
