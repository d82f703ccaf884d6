package io.github.wikigame.snapshot;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.Source;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.lookup.WordSearch;
import io.github.wikigame.snapshot.internal.report.Findings;
import io.github.wikigame.snapshot.internal.search.PuzzleSeries;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts the internal packages together behind {@link WikiSnapshot}. */
class Snapshot implements WikiSnapshot, Source {
    private final SnapshotSession session;
    private final Graph graph;
    private final SnapshotFile.Lease lease;
    private final GraphListing listing;
    private final boolean ownsCaches;

    /** Takes over the opener's lease. */
    Snapshot(SnapshotFile file) {
        this(file, Instant.MIN);
    }

    /** Takes a time up to which the wiki is known not to have changed since the file. */
    Snapshot(SnapshotFile file, Instant checked) {
        this(open(file, checked), true);
    }

    private Snapshot(SnapshotSession session, boolean ownsCaches) {
        this.session = session;
        this.graph = session.graph;
        this.lease = session.lease;
        this.listing = new GraphListing(graph, lease);
        this.ownsCaches = ownsCaches;
    }

    private static SnapshotSession open(SnapshotFile file, Instant checked) {
        try (file) {
            return new SnapshotSession(
                    Graph.of(file),
                    Collections.max(List.of(checked, file.version().time())));
        }
    }

    static Snapshot in(WikiDataSource source) {
        return requireNonNull(source, "source")
                .unwrap(Source.class)
                .map(own -> own.useNow(found -> share(found.info().identity())))
                .orElseGet(() -> share(source));
    }

    private static Snapshot share(Object innermost) {
        if (innermost instanceof SnapshotSession session) {
            return new Snapshot(session.share(), false);
        }
        throw new IllegalArgumentException("A game on this source would not use a snapshot now. "
                + "Pass a snapshot, or a repository or wrapper of wikigame's that plays on one.");
    }

    @Override
    public <T> CompletableFuture<T> use(Function<Session, CompletableFuture<T>> work) {
        return session.use(work);
    }

    @Override
    public String wiki() {
        return graph.file().version().wiki();
    }

    @Override
    public Instant time() {
        return session.info().origin().snapshotTime().orElseThrow();
    }

    @Override
    public boolean isProse() {
        return session.info().prose();
    }

    @Override
    public Optional<String> mainPage() {
        return lease.reading(session.finder::mainPage);
    }

    @Override
    public Optional<URI> articleBase() {
        return lease.reading(session.finder::articleBase);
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
        return listing.article(lease.reading(() -> session.finder.pageOf(title)));
    }

    @Override
    public Stream<Article> articles() {
        return listing.articles();
    }

    @Override
    public int[] linksOf(int article) {
        Objects.checkIndex(article, graph.pages());
        return lease.reading(() -> graph.links().list(article));
    }

    @Override
    public List<Article> mostLinked(int limit) {
        return listing.mostLinked(Checks.notNegative(limit, "limit"));
    }

    @Override
    public LinkReport report(String from, int mostLinked) {
        return new LinkReport(this, mostLinked, lease.reading(() -> Findings.of(graph, session.finder.pageOf(from))));
    }

    @Override
    public void forEachLink(BiConsumer<String, String> action) {
        listing.forEachLink(action);
    }

    @Override
    public List<String> suggest(String prefix, int limit) {
        Checks.notNegative(limit, "limit");
        return lease.reading(() -> session.finder.suggest(prefix, limit));
    }

    @Override
    public List<String> search(String text, int limit) {
        Checks.notNegative(limit, "limit");
        return lease.reading(() -> WordSearch.search(graph, text, limit));
    }

    @Override
    public List<Distances> distancesFromEach(List<String> titles, Rules rules) {
        return DistanceTable.of(session, Direction.FORWARD, titles, rules);
    }

    @Override
    public List<Distances> distancesToEach(List<String> titles, Rules rules) {
        return DistanceTable.of(session, Direction.BACKWARD, titles, rules);
    }

    @Override
    public int[][] distancesBetween(List<String> starts, List<String> goals, Rules rules) {
        return DistanceTable.between(session, starts, goals, rules);
    }

    @Override
    public Stream<GameRequest> puzzles(int clicks, int minBacklinks, Rules rules, long seed, Duration timeLimit) {
        Checks.positive(clicks, "clicks");
        Checks.notNegative(minBacklinks, "minBacklinks");
        Checks.positive(timeLimit, "timeLimit");
        SeededPuzzles puzzles =
                lease.reading(() -> new SeededPuzzles(graph, session.bans(rules), session.pagesOf(rules.required())));
        PuzzleSeries series = lease.reading(() -> puzzles.series(clicks, minBacklinks, seed, List.of()));
        return new PuzzleStream(
                        timeLimit,
                        checkpoint -> lease.reading(() -> series.next(checkpoint)
                                .map(puzzles::byTitle)
                                .map(pair ->
                                        GameRequest.of(pair.from(), pair.to()).withRules(rules))))
                .stream();
    }

    @Override
    public void close() {
        lease.close();
        if (ownsCaches) {
            session.games.trim();
        }
    }

    @Override
    public String toString() {
        return graph.toString();
    }
}
