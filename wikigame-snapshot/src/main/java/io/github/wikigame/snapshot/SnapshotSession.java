package io.github.wikigame.snapshot;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.Rules;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Banned;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Links;
import io.github.wikigame.internal.question.Neighbours;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Pages;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Resolution;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.SnapshotReader;
import io.github.wikigame.internal.source.SourceInfo;
import io.github.wikigame.internal.source.Verifiable;
import io.github.wikigame.internal.source.Watch;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.lookup.BannedPages;
import io.github.wikigame.snapshot.internal.lookup.LinkFinder;
import io.github.wikigame.snapshot.internal.lookup.TitleFinder;
import io.github.wikigame.snapshot.internal.lookup.WordIndex;
import io.github.wikigame.snapshot.internal.lookup.WordSearch;
import io.github.wikigame.snapshot.internal.search.GameSearch;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** A snapshot as games see it. It does all its reading under one holder's lease on the file. */
final class SnapshotSession extends AbstractSource implements Verifiable {
    private static final Abilities ABILITIES = Abilities.of(1000, 1, Abilities.Lookups.PROVING);

    final Graph graph;
    final TitleFinder finder;
    final LinkFinder links;
    final BannedPages bannedPages;
    final GameSearch games;
    final SnapshotFile.Lease lease;
    private final RecentPuzzles puzzles;
    private final SourceInfo info;

    SnapshotSession(Graph graph, Instant time) {
        this(graph, Origin.snapshot(time), new BannedPages(graph), new GameSearch(graph), new RecentPuzzles());
    }

    private SnapshotSession(
            Graph graph, Origin origin, BannedPages bannedPages, GameSearch games, RecentPuzzles puzzles) {
        this.graph = graph;
        this.finder = new TitleFinder(graph);
        this.links = new LinkFinder(graph);
        this.bannedPages = bannedPages;
        this.games = games;
        this.puzzles = puzzles;
        this.info = new SourceInfo(
                ABILITIES, origin, this, graph.file().optional(Section.PROSE).isPresent(), links.knowsSelfLinks());
        this.lease = graph.file().newLease();
    }

    /** Returns a session that shares all but the lease. */
    SnapshotSession share() {
        return lease.reading(() -> new SnapshotSession(graph, info.origin(), bannedPages, games, puzzles));
    }

    @Override
    public SourceInfo info() {
        return info;
    }

    @Override
    public void verifyOnce() {
        graph.file().verifyOnce();
    }

    @Override
    public CompletableFuture<Outcome> solve(
            Search search, Watch watch, Supplier<CompletableFuture<Outcome>> byQuestions) {
        return watch.compute(() -> lease.reading(() -> games.search(search, bannedPages, watch)));
    }

    @Override
    public <T> T read(Watch watch, Function<SnapshotReader, T> work) {
        return lease.reading(() -> work.apply(new TitleReader(this, () -> watch.checkpoint(0, 0))));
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

            if (question instanceof Question.Pairs pairs) {
                return puzzles.get(pairs, () -> pick(pairs, call::checkCancelled));
            }
            if (question instanceof Question.Bans bans) {
                return byTitle(bannedPages.of(bans.rules(), call::checkCancelled));
            }
            return question instanceof Question.Expand expand
                    ? new Neighbours(read(expand.direction(), expand.titles()), List.of())
                    : links.confirm((Question.Confirm) question);
        }));
    }

    int[] pagesOf(List<String> titles) {
        return titles.stream().mapToInt(finder::pageOf).toArray();
    }

    /** Returns the pages that a table or a puzzle may not pass through. */
    BitSet bans(Rules rules) {
        return bannedPages.of(
                new Search.Bans(List.of(rules), rules.required(), Set.of(), Set.of()), Call.blocking()::checkCancelled);
    }

    private Links pick(Question.Pairs pairs, Runnable checkpoint) {
        BitSet banned = bannedPages.of(pairs.bans(), checkpoint);
        return new Links(new SeededPuzzles(graph, banned, pagesOf(pairs.required())).pick(pairs.spec(), checkpoint));
    }

    private Banned byTitle(BannedPages.Resolved resolved) {
        ToIntFunction<String> pageOf = title -> lease.reading(() -> finder.article(title));
        return new Banned(
                title -> pageOf.applyAsInt(title) >= 0,
                title -> {
                    int page = pageOf.applyAsInt(title);
                    return page >= 0 && resolved.pages().get(page);
                },
                resolved.missing(),
                resolved.missing().size());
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

    private List<Link> read(Direction direction, List<String> titles) {
        List<Link> found = new ArrayList<>();
        for (String title : titles) {
            int page = finder.article(title);
            if (page >= 0) {
                for (String other :
                        graph.titles().titlesOf(graph.lists(direction).list(page))) {
                    found.add(direction.link(title, other));
                }
            }
        }
        return found;
    }
}
