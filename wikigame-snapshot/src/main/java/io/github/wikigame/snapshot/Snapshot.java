package io.github.wikigame.snapshot;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.GameRequest;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.Futures;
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
import io.github.wikigame.internal.title.CloseTitles;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.HubReachability;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import io.github.wikigame.snapshot.internal.search.Exclusions;
import io.github.wikigame.snapshot.internal.search.PuzzleFinder;
import io.github.wikigame.snapshot.internal.search.SingleSourceDistances;
import io.github.wikigame.snapshot.internal.search.TwoWaySearch;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Translates between titles and page numbers for the searches, and turns a read gone wrong into a plain error. */
final class Snapshot extends AbstractSource implements WikiSnapshot, LocalSearch {
    private static final Abilities ABILITIES = Abilities.of(1000, 1, Abilities.Lookups.PROVING);

    private final SnapshotFile file;
    private final TitleIndex names;
    private final Adjacency links;
    private final Adjacency backlinks;
    private final HubReachability reachability;
    private final BlockingQueue<TwoWaySearch> idleSearches =
            new ArrayBlockingQueue<>(2 * Runtime.getRuntime().availableProcessors());
    private volatile boolean closed;

    Snapshot(SnapshotFile file) {
        this.file = file;
        this.names = new TitleIndex(file);
        this.links = new Adjacency(file.section(Section.LINK_STARTS), file.section(Section.LINKS));
        this.backlinks = new Adjacency(file.section(Section.BACKLINK_STARTS), file.section(Section.BACKLINKS));
        this.reachability = new HubReachability(file.section(Section.REACH));
    }

    @Override
    public String wiki() {
        return file.header().wiki();
    }

    @Override
    public LocalDate date() {
        return file.header().date();
    }

    @Override
    public int articleCount() {
        return links.pages();
    }

    @Override
    public long linkCount() {
        return links.links();
    }

    @Override
    public void verify() {
        reading(() -> {
            file.verify();
            return file;
        });
    }

    @Override
    public List<String> suggest(String prefix, int limit) {
        Checks.notNegative(limit, "limit");
        String tidy = Normalizer.normalize(prefix.stripLeading(), Normalizer.Form.NFC);
        String spaced = tidy.replace('_', ' ');
        return reading(() -> names.startingWith(
                Stream.of(tidy, spaced, Titles.capitalised(spaced)).distinct().toList(), limit));
    }

    @Override
    public Distances distancesFrom(String title) {
        return reading(
                () -> new DistanceTable(this, SingleSourceDistances.of(links, pageOf(title), Integer.MAX_VALUE)));
    }

    @Override
    public Distances distancesTo(String title) {
        return reading(
                () -> new DistanceTable(this, SingleSourceDistances.of(backlinks, pageOf(title), Integer.MAX_VALUE)));
    }

    @Override
    public Optional<GameRequest> puzzle(int clicks, int minBacklinks, long seed) {
        Checks.positive(clicks, "clicks");
        Checks.notNegative(minBacklinks, "minBacklinks");
        return reading(() -> new PuzzleFinder(links, backlinks, clicks, minBacklinks, seed)
                .find()
                .map(pair -> GameRequest.of(titleOf(IntPairs.from(pair)), titleOf(IntPairs.to(pair)))));
    }

    @Override
    public Outcome search(Search search, Watch watch) {
        return reading(() -> {
            int start = pageOf(search.start());
            int end = pageOf(search.end());
            TwoWaySearch.Task task = new TwoWaySearch.Task(
                    start, end, search.maxDepth(), search.oneWay(), search.allPaths(), exclusions(search, start, end));
            if (!search.oneWay() && reachability.rulesOut(start, end)) {
                watch.finished(2);
                return outcome(start, end, new TwoWaySearch.Result(List.of(), true));
            }
            TwoWaySearch idle = idleSearches.poll();
            TwoWaySearch searcher = idle != null ? idle : new TwoWaySearch(links, backlinks);
            TwoWaySearch.Result result = searcher.run(task, watch);
            // A searcher that threw is dropped, since it may not have cleared its marks.
            idleSearches.offer(searcher);
            return outcome(start, end, result);
        });
    }

    @Override
    public Abilities abilities() {
        return ABILITIES;
    }

    @Override
    public Origin origin() {
        return Origin.snapshot(date());
    }

    @Override
    public LocalSearch localSearch() {
        return this;
    }

    @Override
    protected CompletableFuture<Answer> answer(Question<?> question, Call call) {
        return completedFuture(reading(() -> {
            if (question instanceof Question.Lookup lookup) {
                return resolve(lookup);
            }
            return question instanceof Question.Expand expand
                    ? new Neighbours(read(expand.direction(), expand.titles()), List.of())
                    : new Links(read(Direction.FORWARD, ((Question.Confirm) question).sources()));
        }));
    }

    private Resolution resolve(Question.Lookup lookup) {
        Map<String, String> articles = new HashMap<>();
        for (String typed : lookup.titles()) {
            int page = lookup.required() ? pageOf(typed) : find(typed);
            if (page >= 0) {
                articles.put(typed, titleOf(page));
            }
        }
        return new Resolution(articles);
    }

    /** A title that is a redirect here has no links of its own. */
    private List<Link> read(Direction direction, List<String> titles) {
        List<Link> found = new ArrayList<>();
        for (String title : titles) {
            int page = names.pageOf(title);
            if (page >= 0 && titleOf(page).equals(title)) {
                for (int other : (direction == Direction.FORWARD ? links : backlinks).list(page)) {
                    found.add(direction.link(title, titleOf(other)));
                }
            }
        }
        return found;
    }

    @Override
    public void close() {
        closed = true;
        idleSearches.clear();
    }

    @Override
    public String toString() {
        return "the snapshot of " + wiki() + " from " + date();
    }

    String titleOf(int page) {
        return names.titleOf(page);
    }

    int pageOf(String typed) {
        int page = find(typed);
        if (page < 0) {
            throw new PageNotFoundException(
                    typed,
                    toString(),
                    Futures.await(CloseTitles.to(
                            typed,
                            prefix -> completedFuture(names.startingWith(List.of(prefix), CloseTitles.PER_PREFIX)))));
        }
        return page;
    }

    /** A number out of range is how damage shows, and InternalError is how a file that shrank under its mapping does. */
    <T> T reading(Supplier<T> work) {
        if (closed) {
            throw new IllegalStateException(file.path() + " is closed. Open it again.");
        }
        try {
            return work.get();
        } catch (IndexOutOfBoundsException | InternalError e) {
            throw file.damaged("it points outside itself", e);
        }
    }

    /** Tries the exact title first: that is quicker, and a user's own graph may have titles such as "C#". */
    private int find(String typed) {
        int exact = names.pageOf(typed);
        return exact >= 0
                ? exact
                : Titles.candidates(typed).stream()
                        .mapToInt(names::pageOf)
                        .filter(page -> page >= 0)
                        .findFirst()
                        .orElse(-1);
    }

    private Exclusions exclusions(Search search, int start, int end) {
        if (search.rules().avoided().isEmpty() && search.rules().bannedLinks().isEmpty()) {
            return Exclusions.NONE;
        }
        return new Exclusions(
                search.rules().avoided().stream()
                        .map(this::pageOf)
                        .filter(page -> page != start && page != end)
                        .collect(Collectors.toSet()),
                search.rules().bannedLinks().stream()
                        .map(link -> IntPairs.of(pageOf(link.from()), pageOf(link.to())))
                        .collect(Collectors.toSet()));
    }

    private Outcome outcome(int start, int end, TwoWaySearch.Result result) {
        Map<Integer, String> titles = new HashMap<>();
        Function<Integer, String> titleOf = this::titleOf;
        List<Link> found = new ArrayList<>(result.links().size());
        for (long link : result.links()) {
            found.add(new Link(
                    titles.computeIfAbsent(IntPairs.from(link), titleOf),
                    titles.computeIfAbsent(IntPairs.to(link), titleOf)));
        }
        return new Outcome(
                titles.computeIfAbsent(start, titleOf),
                titles.computeIfAbsent(end, titleOf),
                found,
                result.unreachable());
    }
}
