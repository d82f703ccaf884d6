package io.github.wikigame.core.internal.search;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.core.internal.run.Plan;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Redirects;
import io.github.wikigame.internal.question.Resolution;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Abilities;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plans a search by prose links, where one request brings the text of 50 pages. No text is read twice, and each serves both sides.
 *
 * <p>A forward level is what the frontier's texts name. A backward level is those of the {@link Candidates} whose text has the
 * link. Only a candidate that the forward frontier names can lie between the two frontiers, so reading those few finds or
 * rules out two more clicks, without reading either level.
 */
final class ProsePlanner implements Planner {
    /** Listing the candidates is seldom all that they cost, so it must be this many times cheaper than the forward level. */
    private static final double LISTING_FACTOR = 3;

    private final Frontiers frontiers;
    private final Side forward;
    private final Side backward;
    private final Search search;
    private final Abilities abilities;
    private final ProseLinks links = new ProseLinks(this::follow);
    private final QuestionList redirects = new QuestionList();
    private Mentions mentions;
    private Candidates candidates;
    private boolean isWaiting;

    /** The forward requests made in the hope of a path, while the backward level was the cheaper. */
    private int guesses;

    ProsePlanner(Frontiers frontiers, Search search, Abilities abilities, Resolution.HeadStart headStart) {
        this.frontiers = frontiers;
        this.forward = frontiers.forward;
        this.backward = frontiers.backward;
        this.search = search;
        this.abilities = abilities;
        this.mentions = new Mentions(forward.frontier(), links);
        this.candidates = new Candidates(backward.frontier(), links, abilities);
        links.learn(forward.frontier(), Redirects.UNKNOWN);
        links.learn(backward.frontier(), headStart.redirects());
        if (!search.oneWay()) {
            candidates.add(headStart.backlinks(), headStart.allBacklinks());
        }
    }

    /** Each reply changes what is worth asking, so there is one call at a time. */
    @Override
    public Plan.@Nullable Step<?> next(boolean untested) {
        if (isWaiting) {
            return null;
        }
        isWaiting = true;
        return (redirects.isDone() ? choose() : requireNonNull(redirects.next())).then(() -> {
            isWaiting = false;
            mentions.update();
        });
    }

    @Override
    public int clicksTested() {
        if (!mentions.unread().isEmpty()
                || !links.withoutRedirects(backward.frontier()).isEmpty()) {
            return 0;
        }
        return candidates.areListed()
                        && middlesWithoutRedirects().isEmpty()
                        && candidatesOnPathsOf(frontiers.depth() + 2).isEmpty()
                ? 2
                : 1;
    }

    @Override
    public boolean hasRead(Side side) {
        return side.direction() == Direction.FORWARD
                ? mentions.size() == 0
                : candidates.areListed() && candidates.unread().isEmpty();
    }

    @Override
    public void beginLevel(Side side) {
        if (side.direction() == Direction.FORWARD) {
            mentions = new Mentions(side.frontier(), links);
            side.frontier().forEach(page -> links.from(page).forEach(this::follow));
        } else {
            guesses = 0;
            candidates = new Candidates(side.frontier(), links, abilities);
            side.frontier().forEach(page -> links.to(page).forEach(this::follow));
        }
    }

    private Plan.Step<?> choose() {
        List<String> unread = candidates.unread();
        List<String> likely =
                candidatesOnPathsOf(Math.min(search.maxDepth(), frontiers.shortest() - (search.allPaths() ? 0 : 1)));
        double ahead = requestsToRead(mentions.size());
        double behind = search.oneWay()
                ? Double.POSITIVE_INFINITY
                : requestsToRead(unread.size()) + candidates.requestsLeft() * (1 + FrontierProbe.GENERATED_PER_NAMED);
        boolean frontierIsDue =
                !mentions.unread().isEmpty() && requestsToRead(mentions.unread().size()) <= behind;
        if (likely.isEmpty() && !frontierIsDue) {
            Plan.Step<?> step = narrowCandidates(ahead, behind);
            if (step != null) {
                return step;
            }
            if (behind < ahead && (!frontiers.meetings().isEmpty() || guesses++ >= behind)) {
                return read(List.of(unread, mentions.unread(), mentions.unresolved()));
            }
        }
        return read(List.of(likely, mentions.unread(), mentions.unresolved(), unread));
    }

    /** Returns the next step towards knowing all candidates by all their names, unless reading a level is cheaper. */
    private Plan.@Nullable Step<?> narrowCandidates(double ahead, double behind) {
        List<String> targets = links.withoutRedirects(backward.frontier());
        if (!targets.isEmpty()) {
            return requestsToRead(targets.size()) < ahead ? askRedirects(targets, List.of()) : null;
        }
        if (!candidates.areListed()) {
            return !search.oneWay() && candidates.requestsLeft() * LISTING_FACTOR < ahead ? candidates.list() : null;
        }
        List<String> middles = mentions.unread().isEmpty() ? middlesWithoutRedirects() : List.of();
        // Listing them again brings their redirects, for ten times as many pages a request as naming them does.
        double listing = Math.max(1, candidates.requestsMade());
        if (middles.isEmpty() || listing + 1 >= Math.min(ahead, behind)) {
            return null;
        }
        return askRedirects(
                middles,
                listing < requestsToRead(middles.size())
                        ? Batches.of(candidates.names(), abilities.batchSize())
                        : List.of());
    }

    /** Fills one request from some lists, the first first. */
    private Plan.Step<?> read(List<List<String>> wanted) {
        List<String> titles = wanted.stream()
                .flatMap(List::stream)
                .map(links::titleOf)
                .distinct()
                .limit(abilities.batchSize())
                .toList();
        return new Plan.Step<>(new Question.Read(titles), texts -> links.learn(titles, texts));
    }

    private Plan.Step<?> askRedirects(List<String> pages, List<List<String>> linkingTo) {
        redirects.read(new Question.RedirectsTo(pages, linkingTo), told -> links.learn(pages, told));
        return requireNonNull(redirects.next());
    }

    /** Lists the unread candidates that would, if their text has the link, give a path of at most so many clicks. The nearest come first. */
    private List<String> candidatesOnPathsOf(int clicks) {
        return candidates.unread().stream()
                .filter(page -> clicksTo(page) < clicks - backward.depth())
                .sorted(Comparator.comparingInt(this::clicksTo))
                .toList();
    }

    private int clicksTo(String page) {
        return links.to(page).stream()
                .map(link -> forward.visit(link.from()))
                .filter(Objects::nonNull)
                .mapToInt(visit -> visit.depth() + 1)
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    /** Lists the pages that may lie between the frontiers under a name that is not known. */
    private List<String> middlesWithoutRedirects() {
        return links.withoutRedirects(Stream.concat(candidates.unread().stream(), backward.nextFrontier().stream())
                .toList());
    }

    private void follow(Link link) {
        frontiers.meetOver(List.of(link));
        follow(link, forward, links::from);
        follow(link, backward, links::to);
    }

    /** Extends a side by a link of its frontier. A page that is new may have links that were read for another reason. */
    private void follow(Link link, Side side, Function<String, List<Link>> onward) {
        String known = side.direction().known(link);
        String reached = side.direction().reached(link);
        Side.Visit visit = side.visit(known);
        if (visit != null && visit.depth() == side.depth()) {
            boolean isNew = side.visit(reached) == null;
            side.reach(reached, List.of(known), List.of());
            frontiers.meetOver(isNew ? onward.apply(reached) : List.of());
        }
    }

    private double requestsToRead(int titles) {
        return Math.ceil((double) titles / abilities.batchSize());
    }
}
