package io.github.wikigame.core.internal.solve;

import io.github.wikigame.GameRequest;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Rules;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.PuzzleSpec;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.SourceInfo;
import io.github.wikigame.internal.title.Titles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Looks for puzzles under a game's rules, for one run. Its methods block. */
public final class PuzzleSearch {
    private final Run run;
    private final Solver solver;
    private final Session session;

    /** The rules, as a game between any two pages. */
    private final Route game;

    /** Takes the rules that hold besides the game's own. */
    public PuzzleSearch(Run run, Solver solver, GameRules gameRules, Rules more) {
        this.run = run;
        this.solver = solver;
        this.session = solver.session();
        run.startSearch(session.info());
        this.game = run.await(gameRules.route(GameRequest.of("", "").withRules(more), false, run, session));
    }

    /** Says whether a source can give puzzles. */
    public static boolean worksOn(SourceInfo source) {
        return source.isSnapshot() || source.abilities().samples();
    }

    /** Says whether the source finds many puzzles at once. */
    public boolean isOnSnapshot() {
        return session.info().isSnapshot();
    }

    /** Returns the game's rules and the further ones as one value, with each visit that the two share once. */
    public Rules rules() {
        Rules all = Rules.none();
        for (Rules bans : game.search().bans().rules()) {
            Rules withoutVisits = Rules.none().avoiding(bans.avoided()).avoidingMostLinked(bans.mostLinked());
            all = all.and(bans.avoidsDisambiguation() ? withoutVisits.avoidingDisambiguation() : withoutVisits);
            all = bans.conditions().stream().reduce(all, Rules::avoidingIf, (a, b) -> b);
            all = bans.categories().stream().reduce(all, Rules::avoidingCategory, (a, b) -> b);
        }
        return game.required().stream().reduce(all, Rules::via, (a, b) -> b);
    }

    /** Returns the own titles of listed starts or goals, and refuses one that the rules do not allow. */
    public List<String> ends(List<String> typed, String kind) {
        List<String> titles = articles(typed);
        if (!titles.isEmpty()) {
            titles.stream().filter(excluded()).findFirst().ifPresent(title -> {
                throw new IllegalArgumentException("The rules ban or require " + Titles.quote(title)
                        + ", so it cannot be a " + kind + ". Take it out of the " + kind + "s, or change the rules.");
            });
        }
        return titles;
    }

    /** Returns some of the puzzles that are wanted, or none if no more turn up. A snapshot's have yet to be {@link #confirm confirmed}. */
    public List<Link> find(PuzzleSpec spec) {
        if (isOnSnapshot()) {
            Search.Bans bans = new Search.Bans(game.search().bans().rules(), game.required(), Set.of(), Set.of());
            return run.await(run.ask(new Question.Pairs(spec, bans, game.required()), session))
                    .links();
        }
        if (!worksOn(session.info())) {
            throw new UnsupportedOperationException(
                    "Puzzles need a source that can list articles, and a source of your own cannot."
                            + " Import its graph into a snapshot, or play on the API or a database.");
        }
        Supplier<Optional<Link>> search =
                () -> new LivePuzzle(this, spec, game.required().isEmpty()).find();
        Optional<Link> puzzle = search.get();
        if (session.hasUsedCache()
                && puzzle.flatMap(pair -> confirm(pair, spec.clicks())).isEmpty()) {
            puzzle = run.bypassingCache(search);
        }
        return puzzle.stream().toList();
    }

    /** Says whether a live wiki has the last word on what {@link #find} gives. */
    public boolean needsConfirming() {
        return solver instanceof ConfirmedSolver;
    }

    /** Plays a puzzle without any cache, and returns it under today's titles if it still has its length. */
    public Optional<Link> confirm(Link puzzle, int clicks) {
        try {
            return run.bypassingCache(() -> play(puzzle, clicks))
                    .filter(outcome -> outcome.clicks() == clicks)
                    .map(outcome -> new Link(outcome.start(), outcome.end()));
        } catch (PageNotFoundException e) {
            // A required page that is gone is the caller's to hear of.
            solver.onWiki(
                    wiki -> game.required().isEmpty() ? wiki : run.await(wiki.resolve(game.required(), true, null)));
            return Optional.empty();
        }
    }

    /** Returns a shortest path, if one has at most so many clicks. */
    Optional<Outcome> play(Link puzzle, int mostClicks) {
        Route route = new Route(game.search().between(puzzle.from(), puzzle.to(), mostClicks), game.required());
        return Optional.of(run.await(solver.solve(route))).filter(Outcome::found);
    }

    /** Returns the test for pages that are banned or required, and so can be no end. */
    Predicate<String> excluded() {
        return solver.bans(game, List.of()).or(Set.copyOf(articles(game.required()))::contains);
    }

    List<String> sample(List<Integer> pageIds) {
        List<String> titles = new ArrayList<>();
        QuestionList questions = new QuestionList();
        questions.read(new Question.Sample(pageIds), pages -> titles.addAll(pages.titles()));
        run.await(run.carryOut(questions, session));
        return titles;
    }

    /** Reads an article's links or backlinks, and stops once it has enough. */
    Set<String> neighbours(Direction direction, String title, int enough) {
        Set<String> found = new HashSet<>();
        QuestionList questions = new QuestionList(() -> found.size() >= enough);
        questions.read(new Question.Expand(direction, List.of(title)), reply -> {
            reply.links().forEach(link -> found.add(direction.reached(link)));
            found.addAll(reply.reached().keySet());
            found.remove(title);
        });
        run.await(run.carryOut(questions, session));
        return found;
    }

    private List<String> articles(List<String> typed) {
        if (typed.isEmpty()) {
            return typed;
        }
        TitleResolver articles = new TitleResolver(run, session);
        run.await(articles.resolve(typed, true, null));
        return typed.stream().map(articles::get).distinct().toList();
    }
}
