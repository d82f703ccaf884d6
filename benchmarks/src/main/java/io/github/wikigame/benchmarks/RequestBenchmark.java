package io.github.wikigame.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.GameRequest;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Counts, at a model of the API, the requests that live games make, and checks every answer. */
final class RequestBenchmark {
    private static final int GAMES = Integer.getInteger("games", 200);
    private static final int COUNTS = Integer.getInteger("counts", 50);

    private static final int JUDGED = Integer.getInteger("judged", 50);

    private final PlainGraph graph;
    private final URI api;
    private final WikiGame game;

    /** The requests that the present pair has made before the work that is counted. */
    private long setUp;

    private RequestBenchmark(PlainGraph graph, URI api, WikiGame game) {
        this.graph = graph;
        this.api = api;
        this.game = game;
    }

    static void run(WikiFolder wiki) throws Exception {
        String running = System.getProperty("model");
        if (running != null) {
            run(wiki, URI.create(running));
            return;
        }
        Process model = new ProcessBuilder("tools/model-wiki", wiki.path().toString(), "0")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(model::destroy));
        run(wiki, addressOf(model));
    }

    private static URI addressOf(Process model) throws IOException {
        String line = model.inputReader(UTF_8).readLine();
        if (line == null) {
            throw new IOException("tools/model-wiki did not start; its error is above");
        }
        return URI.create(line.substring(line.indexOf("http://")));
    }

    private static void run(WikiFolder wiki, URI api) throws Exception {
        PlainGraph graph = new PlainGraph(wiki);
        try (Release release = new Release(wiki)) {
            RequestBenchmark released = new RequestBenchmark(graph, api, release.game(api));
            released.measure("Release 1.2.0's to play", GAMES, released::play);
        }
        HttpWikiDataSource.Builder builder = HttpWikiDataSource.builder(api).requestsPerMinute(10_000_000);
        Optional.ofNullable(Integer.getInteger("concurrency")).ifPresent(builder::maxConcurrentRequests);
        try (HttpWikiDataSource source = builder.build()) {
            RequestBenchmark benchmark = new RequestBenchmark(graph, api, WikiGames.twoWay(source));
            benchmark.measure("Requests to play", GAMES, benchmark::play);
            benchmark.measure("Requests to count all paths", COUNTS, benchmark::count);
            benchmark.measure("A hint without distances", JUDGED, pair -> benchmark.hint(pair, false));
            benchmark.measure("A hint with distances", JUDGED, pair -> benchmark.hint(pair, true));
            benchmark.measure("A perfect game, judged", JUDGED, benchmark::judge);
        }
    }

    private void measure(String heading, int size, Consumer<Pair> work) throws IOException {
        if (size <= 0) {
            return;
        }
        System.out.printf(
                Locale.ROOT,
                "%-42s %7s %7s %7s %7s%n",
                heading + ", " + size + " pairs",
                "mean",
                "median",
                "90th",
                "most");
        report("random", draw(size, 1, graph::randomPage, graph::randomPage), work);
        report("popular goal", draw(size, 2, graph::randomPage, graph::popularPage), work);
        report("both popular", draw(size, 3, graph::popularPage, graph::popularPage), work);
    }

    private static List<Pair> draw(int size, long seed, Function<Random, String> start, Function<Random, String> end) {
        Random random = new Random(seed);
        return Stream.generate(() -> new Pair(start.apply(random), end.apply(random)))
                .filter(pair -> !pair.start().equals(pair.end()))
                .limit(size)
                .toList();
    }

    private void report(String name, List<Pair> pairs, Consumer<Pair> work) throws IOException {
        List<Sample> samples = new ArrayList<>();
        long before = requestsSoFar();
        for (Pair pair : pairs) {
            setUp = 0;
            work.accept(pair);
            long after = requestsSoFar();
            samples.add(new Sample(pair, after - before - setUp));
            before = after;
        }
        samples.sort(Comparator.comparingLong(Sample::requests));
        Sample most = percentile(samples, 100);
        System.out.printf(
                Locale.ROOT,
                "  %-40s %7.2f %7d %7d %7d  (%s)%n",
                name,
                samples.stream().mapToLong(Sample::requests).average().orElseThrow(),
                percentile(samples, 50).requests(),
                percentile(samples, 90).requests(),
                most.requests(),
                most.pair());
    }

    /** By nearest rank. */
    private static Sample percentile(List<Sample> sorted, int percent) {
        return sorted.get((sorted.size() * percent + 99) / 100 - 1);
    }

    private long requestsSoFar() {
        try (InputStream count = api.resolve("count").toURL().openStream()) {
            return Long.parseLong(new String(count.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void play(Pair pair) {
        List<String> path = game.play(pair.start(), pair.end(), Integer.MAX_VALUE);
        int clicks = graph.solve(pair.start(), pair.end()).clicks();
        Measure.check(path.size() - 1 == clicks, pair + " takes " + clicks + " clicks, but gave " + path);
        Measure.check(path.isEmpty() || pair.equals(new Pair(path.get(0), path.get(clicks))), pair + " gave " + path);
        for (int hop = 1; hop <= clicks; hop++) {
            Measure.check(graph.hasLink(path.get(hop - 1), path.get(hop)), "Hop " + hop + " is no link in " + path);
        }
    }

    private void hint(Pair pair, boolean withDistances) {
        Referee referee = withDistances ? Referee.of(game) : Referee.of(game).withoutDistances();
        long before = requestsSoFar();
        Referee.Verdict start = referee.check(GameRequest.of(pair.start(), pair.end()), List.of(pair.start()));
        setUp = requestsSoFar() - before;
        String hint = referee.bestClick(start).orElseThrow();
        Measure.check(
                graph.hasLink(pair.start(), hint)
                        && graph.solve(hint, pair.end()).clicks()
                                == graph.solve(pair.start(), pair.end()).clicks() - 1,
                pair + " gave the hint " + hint);
    }

    /** The player picks among the best clicks at random, and so seldom follows the path that the referee has found. */
    private void judge(Pair pair) {
        Referee referee = Referee.of(game);
        Random random = new Random(pair.hashCode());
        Referee.Verdict verdict = referee.check(GameRequest.of(pair.start(), pair.end()), List.of(pair.start()));
        String page = pair.start();
        for (int left = graph.solve(page, pair.end()).clicks(); left > 0; left--) {
            Measure.check(verdict.clicksLeft().orElse(-1) == left, pair + " has " + left + " clicks left at " + page);
            page = anyClickTo(pair.end(), left - 1, page, random);
            verdict = referee.next(verdict, page);
        }
        Measure.check(referee.score(verdict).extraClicks() == 0, pair + " was not scored as perfect");
    }

    private String anyClickTo(String goal, int clicksLeft, String page, Random random) {
        List<String> links = new ArrayList<>(graph.linksOf(page));
        Collections.shuffle(links, random);
        return clicksLeft == 0
                ? goal
                : links.stream()
                        .filter(next -> clicksLeft == 1
                                ? graph.hasLink(next, goal)
                                : graph.solve(next, goal).clicks() == clicksLeft)
                        .findFirst()
                        .orElseThrow();
    }

    private void count(Pair pair) {
        BigInteger counted =
                game.shortestPaths(GameRequest.of(pair.start(), pair.end())).count();
        long paths = graph.solve(pair.start(), pair.end()).paths();
        Measure.check(counted.equals(BigInteger.valueOf(paths)), pair + " has " + paths + " paths, not " + counted);
    }

    private record Pair(String start, String end) {
        @Override
        public String toString() {
            return start + " -> " + end;
        }
    }

    private record Sample(Pair pair, long requests) {}
}
