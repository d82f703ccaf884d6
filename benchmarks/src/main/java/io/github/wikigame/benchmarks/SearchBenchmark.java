package io.github.wikigame.benchmarks;

import static java.util.stream.Collectors.toCollection;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;

/** Times a snapshot's searches in turns with the last release and the C yardstick, and checks each answer against the yardstick's. */
final class SearchBenchmark {
    private static final int PAIRS = 10_000;
    private static final int TURNS = 5;
    private static final int BANS = 50_000;

    private final Map<String, List<Double>> samples = new LinkedHashMap<>();

    private SearchBenchmark() {}

    static void run(WikiFolder wiki) throws Exception {
        SearchBenchmark benchmark = new SearchBenchmark();
        try (WikiSnapshot snapshot = WikiSnapshot.open(wiki.snapshot());
                Release release = new Release(wiki);
                WikiSnapshot apart =
                        RemoteWiki.randomGraph(Map.of("Mainland ", 200_000, "Island ", 20_000, "Rock ", 2_000), 20)) {
            for (int turn = 0; turn < TURNS; turn++) {
                benchmark.takeTurn(wiki, snapshot, release.game());
                benchmark.noteGameWithNoPath(apart, "Island", "Mainland");
                benchmark.noteGameWithNoPath(apart, "Rock", "Island");
            }
        }
        benchmark.samples.forEach((what, values) -> Measure.report(what, Measure.median(values), ""));
    }

    /** Leaves the release out, whose file would take as long again to import. */
    static void checkAnswers(WikiFolder wiki) throws Exception {
        double yardstick = wiki.yardstick(PAIRS);
        List<WikiFolder.Game> games = wiki.games();
        try (WikiSnapshot snapshot = WikiSnapshot.open(wiki.snapshot())) {
            WikiGame game = WikiGames.twoWay(snapshot);
            double play = microsEach(games.size(), () -> games.forEach(pair -> pair.playOn(game)));
            Measure.report("answers equal to the yardstick's", games.size(), "");
            Measure.report("play, microseconds a game", play, "");
            Measure.report("play / yardstick", play / yardstick, "");
        }
    }

    private void takeTurn(WikiFolder wiki, WikiSnapshot snapshot, WikiGame released) throws Exception {
        double yardstick = wiki.yardstick(PAIRS);
        List<WikiFolder.Game> games = wiki.games();
        WikiGame game = WikiGames.twoWay(snapshot);
        Runnable playAll = () -> games.forEach(pair -> pair.playOn(game));
        double play = microsEach(games.size(), playAll::run);
        double count = microsEach(
                games.size(),
                () -> games.forEach(pair -> Measure.check(
                        game.shortestPaths(GameRequest.of(pair.start(), pair.end()))
                                                .count()
                                                .signum()
                                        > 0
                                == (pair.clicks() >= 0),
                        "A wrong count")));
        note("yardstick, microseconds a game", yardstick);
        note("play, microseconds a game", play);
        note("play / yardstick", play / yardstick);
        note("counting all paths / play", count / play);
        note("play under 50,000 bans / yardstick", microsUnderBans(snapshot, games) / yardstick);
        Measure.Work playReleased = () -> games.forEach(pair -> pair.playOn(released));
        playReleased.run();
        for (int round = 0; round < TURNS; round++) {
            double before = Measure.seconds(playReleased);
            note("the release's play, microseconds a game", before * 1e6 / games.size());
            note("the release's play / play", before / Measure.seconds(playAll::run));
        }
        for (int round = 0; round < TURNS; round++) {
            note(
                    "games on two threads / on one",
                    2 * Measure.seconds(playAll::run) / Measure.seconds(() -> playTwiceAtOnce(games, game)));
        }
    }

    /** The yardstick knows no bans, so a path is only checked to avoid them, and to be no shorter than the yardstick's. */
    private static double microsUnderBans(WikiSnapshot snapshot, List<WikiFolder.Game> games) throws Exception {
        List<String> titles =
                snapshot.articles().map(WikiSnapshot.Article::title).collect(toCollection(ArrayList::new));
        Collections.shuffle(titles, new Random(1));
        Set<String> banned = new HashSet<>(titles.subList(0, Math.min(BANS, titles.size() / 2)));
        WikiGame game =
                WikiGames.builder(snapshot).rules(Rules.none().avoiding(banned)).build();
        for (WikiFolder.Game pair : games) {
            List<String> path = game.play(pair.start(), pair.end(), Integer.MAX_VALUE);
            boolean allowed = IntStream.range(1, path.size() - 1).noneMatch(i -> banned.contains(path.get(i)));
            Measure.check(path.isEmpty() || (allowed && path.size() > pair.clicks()), pair + " gave " + path);
        }
        return microsEach(
                games.size(), () -> games.forEach(pair -> game.play(pair.start(), pair.end(), Integer.MAX_VALUE)));
    }

    /** The second thread starts halfway, so that neither warms the cache for the other. */
    private static void playTwiceAtOnce(List<WikiFolder.Game> games, WikiGame game) throws Exception {
        FutureTask<Void> second = new FutureTask<>(
                () -> IntStream.range(0, games.size())
                        .forEach(i ->
                                games.get((i + games.size() / 2) % games.size()).playOn(game)),
                null);
        new Thread(second).start();
        games.forEach(pair -> pair.playOn(game));
        second.get();
    }

    /** The synthetic wiki joins every pair, so this one has three parts, each a tenth of the one before. */
    private void noteGameWithNoPath(WikiSnapshot apart, String smaller, String larger) throws Exception {
        WikiGame twoWay = WikiGames.twoWay(apart);
        WikiGame oneWay = WikiGames.oneWay(apart);
        WikiFolder.Game pair = new WikiFolder.Game(smaller + " 0", larger + " 0", -1);
        double exhausting = microsEach(20, () -> IntStream.range(0, 20).forEach(i -> pair.playOn(oneWay)));
        note(
                smaller + " to " + larger + " / exhausting it",
                microsEach(20, () -> IntStream.range(0, 20).forEach(i -> pair.playOn(twoWay))) / exhausting);
    }

    /** Takes the best of three rounds, as the yardstick does. */
    private static double microsEach(int games, Measure.Work work) throws Exception {
        return Math.min(Measure.seconds(work), Math.min(Measure.seconds(work), Measure.seconds(work))) * 1e6 / games;
    }

    private void note(String what, double value) {
        samples.computeIfAbsent(what, first -> new ArrayList<>()).add(value);
    }
}
