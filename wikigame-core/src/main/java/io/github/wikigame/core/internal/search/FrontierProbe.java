package io.github.wikigame.core.internal.search;

import io.github.wikigame.core.internal.run.Plan;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Links;
import io.github.wikigame.internal.question.Neighbours;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Redirects;
import io.github.wikigame.internal.question.Reply;
import io.github.wikigame.internal.source.Abilities;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds every link from the forward frontier to the backward one without reading either's lists, on a source that can
 * test pages against names. The names are the backward frontier's pages and all their redirects, so it is complete once
 * those redirects are known, and each name has been read or has had the whole forward frontier tested against it.
 *
 * <p>A wiki's database may answer a test by walking all of each name's backlinks. So a page that has proved to be a hub is
 * no longer tested against, unless it is the goal, or a count would have to read its list instead.
 */
final class FrontierProbe {

    /** How many more pages a request covers when it generates them than when it names them. */
    static final int GENERATED_PER_NAMED = 10;

    private final Frontiers frontiers;
    private final Side forward;
    private final Side backward;
    private final Abilities abilities;
    private final boolean sparesHubs;
    private final Map<String, Set<String>> redirects = new HashMap<>();
    private final Set<String> withAllRedirects = new HashSet<>();

    /** The names whose backlinks have all been read, so that every link to them has been seen. */
    private final Set<String> read = new HashSet<>();

    /** By forward depth, the names that every page at that depth has been tested against. */
    private final Map<Integer, Set<String>> tested = new HashMap<>();

    private @Nullable Round<?> round;

    FrontierProbe(Frontiers frontiers, Abilities abilities, boolean sparesHubs) {
        this.frontiers = frontiers;
        this.forward = frontiers.forward;
        this.backward = frontiers.backward;
        this.abilities = abilities;
        this.sparesHubs = sparesHubs;
    }

    /** Takes what a reply told of the redirects to some articles. */
    void learn(List<String> articles, Redirects told) {
        told.names()
                .forEach((redirect, article) -> redirects
                        .computeIfAbsent(article, first -> new TreeSet<>())
                        .add(redirect));
        if (told.complete()) {
            withAllRedirects.addAll(articles);
        }
    }

    /** Takes what a reply of the backward level told of a batch's names. */
    void learn(List<String> batch, Neighbours reply) {
        learn(batch, reply.redirects());
        read.addAll(reply.finished());
    }

    /**
     * Picks the names for one batch of the forward level in progress: the backward frontier's, and then pages beyond it.
     * A name that every batch has had is tested, by the time that level is the frontier.
     */
    Map<String, String> lookAhead() {
        Map<String, String> names = firstOf(Stream.concat(
                unreadNames().filter(name -> !(sparesHubs && backward.isHub(name.getValue()))),
                backward.nextFrontier().stream().map(page -> Map.entry(page, page))));
        tested.computeIfAbsent(forward.depth() + 1, first -> new HashSet<>(names.keySet()))
                .retainAll(names.keySet());
        return names;
    }

    boolean isComplete() {
        return withoutRedirects().findAny().isEmpty()
                && untestedNames().findAny().isEmpty();
    }

    /** Says whether a round has begun, which is worth nothing until it is finished. */
    boolean isUnderWay() {
        return round != null && !round.reader().isFinished();
    }

    /** Redirects are fetched late, since a link to a page's own title often ends the game first. */
    boolean needsRedirects() {
        return firstOf(untestedNames()).size() < abilities.namesPerTest()
                && withoutRedirects().findAny().isPresent();
    }

    boolean fitsOneBatch() {
        return backward.frontier().size() <= abilities.batchSize();
    }

    double requestsLeft() {
        return sparesHubs && backward.hasHubInFrontier()
                ? Double.POSITIVE_INFINITY
                : requests(namesToTest(), withoutRedirects().count());
    }

    /** Guesses the requests to test against so many pages, of which nothing is known. */
    double requestsFor(int pages) {
        return requests(2L * pages, pages);
    }

    /** Counts the requests that test the whole forward frontier against one batch of names. */
    double requestsPerRound() {
        return Math.min(batchesOf(forward.frontier().size()), forward.callsOfPreviousLevel());
    }

    /** Takes a page to have one redirect until it is known, as {@link #namesToLookAheadFor} does. */
    long namesToTest() {
        return untestedNames().count() + withoutRedirects().count();
    }

    long namesToLookAheadFor() {
        return unreadNames().count() + withoutRedirects().count();
    }

    /** Counts the pages of the backward frontier whose own titles have backlinks left to read. */
    long unreadTitles() {
        return targets().stream().filter(page -> !read.contains(page)).count();
    }

    /** Returns the next call, or null to wait. */
    Plan.@Nullable Step<?> next() {
        if (round == null || !isUnderWay()) {
            round = needsRedirects() ? fetchRedirects() : testNames(firstOf(untestedNames()));
        }
        return round.next();
    }

    /** Once a page's backlinks have all been read, every link to it has been seen. */
    private List<String> targets() {
        return backward.reader().unfinished().toList();
    }

    private double requests(long names, long pagesWithoutRedirects) {
        return Math.ceil((double) names / abilities.namesPerTest()) * requestsPerRound()
                + Math.ceil(batchesOf(pagesWithoutRedirects) / GENERATED_PER_NAMED);
    }

    private double batchesOf(long pages) {
        return Math.ceil((double) pages / abilities.batchSize());
    }

    /** Names one batch of pages, or has all of them generated by reading the level before again. Either is one question. */
    private Round<Redirects> fetchRedirects() {
        List<List<String>> before = Batches.of(
                namesOf(backward.previousFrontier()).map(Map.Entry::getKey).toList(), abilities.batchSize());
        boolean generates = !fitsOneBatch()
                && (before.size() == 1
                        || backward.callsOfPreviousLevel()
                                < batchesOf(withoutRedirects().count()));
        List<String> pages = withoutRedirects()
                .limit(generates ? Long.MAX_VALUE : abilities.batchSize())
                .toList();
        return new Round<Redirects>(
                new LevelReader<>(pages.subList(0, 1), abilities, null),
                first -> new Question.RedirectsTo(pages, generates ? before : List.of()),
                (first, reply) -> learn(pages, reply),
                () -> {});
    }

    /** Reading the level before again, and looking ahead, tests ten times the pages in a request that naming them does. */
    private Round<?> testNames(Map<String, String> names) {
        Set<String> done = tested.computeIfAbsent(forward.depth(), first -> new HashSet<>());
        Runnable whenFinished = () -> done.addAll(names.keySet());
        if (batchesOf(forward.frontier().size()) <= forward.callsOfPreviousLevel()) {
            return new Round<Links>(
                    new LevelReader<>(forward.frontier(), abilities, null),
                    batch -> new Question.LinksTo(batch, names, false),
                    (batch, reply) -> frontiers.meetOver(reply.links()),
                    whenFinished);
        }
        return new Round<Neighbours>(
                new LevelReader<>(forward.previousFrontier(), abilities, null),
                batch -> new Question.Expand(Direction.FORWARD, batch, names),
                (batch, reply) -> frontiers.meetOver(reply.onward()),
                whenFinished);
    }

    /** Lists the names that are known, the pages' own first. */
    private Stream<Map.Entry<String, String>> namesOf(List<String> pages) {
        return Stream.concat(
                pages.stream().map(page -> Map.entry(page, page)),
                pages.stream()
                        .flatMap(page ->
                                redirects.getOrDefault(page, Set.of()).stream().map(name -> Map.entry(name, page))));
    }

    private Stream<Map.Entry<String, String>> unreadNames() {
        return namesOf(targets()).filter(name -> !read.contains(name.getKey()));
    }

    private Stream<Map.Entry<String, String>> untestedNames() {
        Set<String> done = tested.getOrDefault(forward.depth(), Set.of());
        return unreadNames().filter(name -> !done.contains(name.getKey()));
    }

    private Stream<String> withoutRedirects() {
        return targets().stream().filter(page -> !withAllRedirects.contains(page));
    }

    private Map<String, String> firstOf(Stream<Map.Entry<String, String>> names) {
        return names.limit(abilities.namesPerTest())
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue, (first, again) -> first));
    }

    /** One question, put to a list of pages. */
    private record Round<A extends Reply<A>>(
            LevelReader<A> reader,
            Function<List<String>, Question<A>> questionFor,
            BiConsumer<List<String>, A> handler,
            Runnable whenFinished) {
        Plan.@Nullable Step<A> next() {
            return reader.next(LevelReader.Order.BATCHES_FIRST, questionFor, handler.andThen((batch, reply) -> {
                if (reader.isFinished()) {
                    whenFinished.run();
                }
            }));
        }
    }
}
