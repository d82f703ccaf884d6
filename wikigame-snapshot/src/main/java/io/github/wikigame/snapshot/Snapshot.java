package io.github.wikigame.snapshot;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.GameRequest;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Answer;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Direction;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.Links;
import io.github.wikigame.internal.source.LocalSearch;
import io.github.wikigame.internal.source.Neighbours;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.Outcome;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Resolution;
import io.github.wikigame.internal.source.Search;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.lookup.TitleFinder;
import io.github.wikigame.snapshot.internal.lookup.WordSearch;
import io.github.wikigame.snapshot.internal.search.GameSearch;
import io.github.wikigame.snapshot.internal.search.PuzzleFinder;
import io.github.wikigame.snapshot.internal.tables.ClickTables;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Puts the rooms together behind {@link WikiSnapshot}, and does all their reading under its lease on the file. */
final class Snapshot extends AbstractSource implements WikiSnapshot, LocalSearch {
    private static final Abilities ABILITIES = Abilities.of(1000, 1, Abilities.Lookups.PROVING);

    private final Graph graph;
    private final Origin origin;
    private final TitleFinder finder;
    private final GameSearch games;
    private final SnapshotFile.Lease lease;
    private final GraphListing listing;

    /** Takes over the opener's lease. */
    Snapshot(SnapshotFile file) {
        try (file) {
            this.graph = Graph.of(file);
            this.origin = Origin.snapshot(file.version().date());
            this.finder = new TitleFinder(graph);
            this.games = new GameSearch(graph);
            this.lease = file.newLease();
            this.listing = new GraphListing(graph, lease);
        }
    }

    @Override
    public String wiki() {
        return graph.file().version().wiki();
    }

    @Override
    public LocalDate date() {
        return graph.file().version().date();
    }

    @Override
    public Instant time() {
        return graph.file().version().time();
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
        return distancesFromEach(List.of(title)).get(0);
    }

    @Override
    public Distances distancesTo(String title) {
        return distancesToEach(List.of(title)).get(0);
    }

    @Override
    public List<Distances> distancesFromEach(List<String> titles) {
        return tables(Direction.FORWARD, titles);
    }

    @Override
    public List<Distances> distancesToEach(List<String> titles) {
        return tables(Direction.BACKWARD, titles);
    }

    @Override
    public int[][] distancesBetween(List<String> starts, List<String> goals) {
        return lease.reading(() -> ClickTables.between(graph, pagesOf(starts), pagesOf(goals)));
    }

    @Override
    public Optional<GameRequest> puzzle(int clicks, int minBacklinks, long seed) {
        Checks.positive(clicks, "clicks");
        Checks.notNegative(minBacklinks, "minBacklinks");
        return lease.reading(() -> new PuzzleFinder(graph, clicks, minBacklinks, seed)
                .find()
                .map(pair -> GameRequest.of(
                        graph.titles().titleOf(IntPairs.from(pair)),
                        graph.titles().titleOf(IntPairs.to(pair)))));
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
    protected CompletableFuture<Answer> answer(Question<?> question, Call call) {
        return completedFuture(lease.reading(() -> {
            if (question instanceof Question.Lookup lookup) {
                return resolve(lookup);
            }
            if (question instanceof Question.Members) {
                throw new UnsupportedOperationException("A snapshot cannot tell classes of pages. Ban them by title.");
            }
            return question instanceof Question.Expand expand
                    ? new Neighbours(read(expand.direction(), expand.titles()), List.of())
                    : new Links(read(Direction.FORWARD, ((Question.Confirm) question).sources()));
        }));
    }

    @Override
    public void close() {
        lease.close();
        games.trim();
    }

    @Override
    public String toString() {
        return graph.toString();
    }

    private List<Distances> tables(Direction direction, List<String> titles) {
        return lease.reading(() -> ClickTables.of(graph, direction, pagesOf(titles)).stream()
                .<Distances>map(table -> new DistanceTable(graph, table))
                .toList());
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
