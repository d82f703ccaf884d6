package io.github.wikigame.snapshot;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Answer;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Direction;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.LocalSearch;
import io.github.wikigame.internal.source.Neighbours;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.Outcome;
import io.github.wikigame.internal.source.Pages;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Resolution;
import io.github.wikigame.internal.source.Search;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.SessionFactory;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.lookup.BannedPages;
import io.github.wikigame.snapshot.internal.lookup.LinkFinder;
import io.github.wikigame.snapshot.internal.lookup.PageClasses;
import io.github.wikigame.snapshot.internal.lookup.TitleFinder;
import io.github.wikigame.snapshot.internal.lookup.WordIndex;
import io.github.wikigame.snapshot.internal.lookup.WordSearch;
import io.github.wikigame.snapshot.internal.search.GameSearch;
import io.github.wikigame.snapshot.internal.search.PuzzleFinder;
import io.github.wikigame.snapshot.internal.search.PuzzleSeries;
import io.github.wikigame.snapshot.internal.tables.ClickTables;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the rooms together behind {@link WikiSnapshot}, and does all their reading under its lease on the file. */
final class Snapshot extends AbstractSource implements WikiSnapshot, LocalSearch {
    private static final Abilities ABILITIES = Abilities.of(1000, 1, Abilities.Lookups.PROVING);

    private final Graph graph;
    private final Origin origin;
    private final TitleFinder finder;
    private final BannedPages bannedPages;
    private final GameSearch games;
    private final SnapshotFile.Lease lease;
    private final GraphListing listing;
    private final boolean ownsCaches;

    /** Takes over the opener's lease. */
    Snapshot(SnapshotFile file) {
        this(file, Instant.MIN);
    }

    /** Takes a time up to which the wiki is known not to have changed since the file. */
    Snapshot(SnapshotFile file, Instant checked) {
        try (file) {
            this.graph = Graph.of(file);
            this.origin = Origin.snapshot(
                    Collections.max(List.of(checked, file.version().time())));
            this.finder = new TitleFinder(graph);
            this.bannedPages = new BannedPages(graph);
            this.games = new GameSearch(graph, bannedPages);
            this.lease = file.newLease();
            this.listing = new GraphListing(graph, lease);
            this.ownsCaches = true;
        }
    }

    /** Shares all but the lease. */
    private Snapshot(Snapshot shared) {
        this.graph = shared.graph;
        this.origin = shared.origin;
        this.finder = shared.finder;
        this.bannedPages = shared.bannedPages;
        this.games = shared.games;
        this.lease = shared.lease.reading(graph.file()::newLease);
        this.listing = new GraphListing(graph, lease);
        this.ownsCaches = false;
    }

    static Snapshot in(WikiDataSource source) {
        if (!(requireNonNull(source, "source") instanceof SessionFactory wrapper)) {
            return share(source);
        }
        Session session = wrapper.open();
        try {
            return share(session.localSearch());
        } finally {
            // No game was played, so a circuit breaker must not count a success.
            session.end(new CancellationException());
        }
    }

    private static Snapshot share(@Nullable Object found) {
        if (found instanceof Snapshot snapshot) {
            return new Snapshot(snapshot);
        }
        throw new IllegalArgumentException("A game on this source would not use a snapshot now. "
                + "Pass a snapshot, or a repository or wrapper of wikigame's that plays on one.");
    }

    @Override
    public String wiki() {
        return graph.file().version().wiki();
    }

    @Override
    public LocalDate date() {
        return origin.snapshotDate().orElseThrow();
    }

    @Override
    public Instant time() {
        return origin.snapshotTime().orElseThrow();
    }

    @Override
    public boolean isProse() {
        return graph.file().optional(Section.PROSE).isPresent();
    }

    @Override
    public boolean prose() {
        return isProse();
    }

    @Override
    public int articleCount() {
        return graph.pages();
    }

    @Override
    public long linkCount() {
        return graph.links().links();
    }

    @Override
    public void verify() {
        lease.reading(() -> {
            graph.file().verify();
            return graph;
        });
    }

    @Override
    public Article article(String title) {
        return listing.article(lease.reading(() -> finder.pageOf(title)));
    }

    @Override
    public Stream<Article> articles() {
        return listing.articles();
    }

    @Override
    public List<Article> mostLinked(int limit) {
        return listing.mostLinked(Checks.notNegative(limit, "limit"));
    }

    @Override
    public void forEachLink(BiConsumer<String, String> action) {
        listing.forEachLink(action);
    }

    @Override
    public List<String> suggest(String prefix, int limit) {
        Checks.notNegative(limit, "limit");
        return lease.reading(() -> finder.suggest(prefix, limit));
    }

    @Override
    public List<String> search(String text, int limit) {
        Checks.notNegative(limit, "limit");
        return lease.reading(() -> WordSearch.search(graph, text, limit));
    }

    @Override
    public Outcome search(Search search, Watch watch) {
        return lease.reading(() -> games.search(search, watch));
    }

    @Override
    public Distances distancesFrom(String title) {
        return distancesFrom(title, Rules.none());
    }

    @Override
    public Distances distancesFrom(String title, Rules rules) {
        return distancesFromEach(List.of(title), rules).get(0);
    }

    @Override
    public Distances distancesTo(String title) {
        return distancesTo(title, Rules.none());
    }

    @Override
    public Distances distancesTo(String title, Rules rules) {
        return distancesToEach(List.of(title), rules).get(0);
    }

    @Override
    public List<Distances> distancesFromEach(List<String> titles) {
        return distancesFromEach(titles, Rules.none());
    }

    @Override
    public List<Distances> distancesFromEach(List<String> titles, Rules rules) {
        return tables(Direction.FORWARD, titles, rules);
    }

    @Override
    public List<Distances> distancesToEach(List<String> titles) {
        return distancesToEach(titles, Rules.none());
    }

    @Override
    public List<Distances> distancesToEach(List<String> titles, Rules rules) {
        return tables(Direction.BACKWARD, titles, rules);
    }

    @Override
    public int[][] distancesBetween(List<String> starts, List<String> goals) {
        return distancesBetween(starts, goals, Rules.none());
    }

    @Override
    public int[][] distancesBetween(List<String> starts, List<String> goals, Rules rules) {
        return lease.reading(() -> ClickTables.between(graph, pagesOf(starts), pagesOf(goals), bansOfTable(rules)));
    }

    @Override
    public Optional<GameRequest> puzzle(int clicks, int minBacklinks, long seed) {
        Checks.positive(clicks, "clicks");
        Checks.notNegative(minBacklinks, "minBacklinks");
        return lease.reading(
                () -> new PuzzleFinder(graph, clicks, minBacklinks, seed).find().map(this::request));
    }

    @Override
    public Stream<GameRequest> puzzles(int clicks, int minBacklinks, Rules rules, long seed, Duration timeLimit) {
        Checks.positive(clicks, "clicks");
        Checks.notNegative(minBacklinks, "minBacklinks");
        Checks.positive(timeLimit, "timeLimit");
        PuzzleSeries series = lease.reading(
                () -> new PuzzleSeries(graph, clicks, minBacklinks, bans(rules), pagesOf(rules.required()), seed));
        return new PuzzleStream(
                        timeLimit,
                        checkpoint -> lease.reading(() -> series.next(checkpoint)
                                .map(pair -> request(pair).withRules(rules))))
                .stream();
    }

    @Override
    public Abilities abilities() {
        return ABILITIES;
    }

    @Override
    public Origin origin() {
        return origin;
    }

    @Override
    public LocalSearch localSearch() {
        return this;
    }

    @Override
    public boolean knowsSelfLinks() {
        return new LinkFinder(graph).knowsSelfLinks();
    }

    @Override
    protected CompletableFuture<Answer> answer(Question<?> question, Call call) {
        return completedFuture(lease.reading(() -> {
            if (question instanceof Question.Lookup lookup) {
                return resolve(lookup);
            }
            if (question instanceof Question.Suggest typed) {
                return new Pages(
                        graph.file().optional(WordIndex.POSTINGS).isPresent()
                                ? WordSearch.search(graph, typed.text(), typed.limit())
                                : finder.suggest(typed.text(), typed.limit()),
                        List.of());
            }
            if (question instanceof Question.Members members) {
                return new PageClasses(graph).titlesOf(members);
            }
            return question instanceof Question.Expand expand
                    ? new Neighbours(read(expand.direction(), expand.titles()), List.of())
                    : new LinkFinder(graph).confirm((Question.Confirm) question);
        }));
    }

    @Override
    public void close() {
        lease.close();
        if (ownsCaches) {
            games.trim();
        }
    }

    @Override
    public String toString() {
        return graph.toString();
    }

    private List<Distances> tables(Direction direction, List<String> titles, Rules rules) {
        return lease.reading(() -> ClickTables.of(graph, direction, pagesOf(titles), bansOfTable(rules)).stream()
                .<Distances>map(table -> new DistanceTable(graph, table))
                .toList());
    }

    private BitSet bansOfTable(Rules rules) {
        if (!rules.required().isEmpty()) {
            throw new UnsupportedOperationException("A table of distances cannot require pages. "
                    + "Leave them out of the rules, and add up the distances to and from each.");
        }
        return bans(rules);
    }

    private BitSet bans(Rules rules) {
        return bannedPages.of(
                new Search.Bans(List.of(new Search.Ban(rules, false)), rules.required(), Set.of(), Set.of()),
                Call.blocking()::checkCancelled);
    }

    private GameRequest request(long pair) {
        return GameRequest.of(
                graph.titles().titleOf(IntPairs.from(pair)), graph.titles().titleOf(IntPairs.to(pair)));
    }

    private int[] pagesOf(List<String> titles) {
        return titles.stream().mapToInt(finder::pageOf).toArray();
    }

    private Resolution resolve(Question.Lookup lookup) {
        Map<String, String> articles = new HashMap<>();
        for (String typed : lookup.titles()) {
            int page = lookup.required() ? finder.pageOf(typed) : finder.find(typed);
            if (page >= 0) {
                articles.put(typed, graph.titles().titleOf(page));
            }
        }
        return new Resolution(articles);
    }

    /** A title that is a redirect here has no links of its own. */
    private List<Link> read(Direction direction, List<String> titles) {
        List<Link> found = new ArrayList<>();
        for (String title : titles) {
            int page = graph.titles().pageOf(title);
            if (page >= 0 && graph.titles().titleOf(page).equals(title)) {
                for (int other : graph.lists(direction).list(page)) {
                    found.add(direction.link(title, graph.titles().titleOf(other)));
                }
            }
        }
        return found;
    }
}
