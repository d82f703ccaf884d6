package io.github.wikigame.benchmarks;

import io.github.wikigame.snapshot.WikiSnapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Times what people type on the way to random titles, in turns with the C yardstick's game. */
final class SearchBoxBenchmark {
    private static final int PAIRS = 10_000;
    private static final int TITLES = 2_000;
    private static final int TURNS = 5;
    private static final int LIMIT = 10;

    private final Map<String, List<Double>> ratios = new LinkedHashMap<>();
    private final List<Double> yardsticks = new ArrayList<>();
    private List<String> titles = List.of();

    private SearchBoxBenchmark() {}

    static void run(WikiFolder wiki) throws Exception {
        SearchBoxBenchmark benchmark = new SearchBoxBenchmark();
        try (WikiSnapshot snapshot = WikiSnapshot.open(wiki.snapshot())) {
            for (int turn = 0; turn < TURNS; turn++) {
                benchmark.takeTurn(wiki, snapshot);
            }
        }
        Measure.report("yardstick, microseconds a game", Measure.median(benchmark.yardsticks), "");
        benchmark.ratios.forEach((what, values) -> Measure.report(what + " / yardstick", Measure.median(values), ""));
    }

    private void takeTurn(WikiFolder wiki, WikiSnapshot snapshot) throws Exception {
        yardsticks.add(wiki.yardstick(PAIRS));
        titles = wiki.games().stream()
                .map(WikiFolder.Game::start)
                .filter(title -> title.matches("\\p{L}{5}.*"))
                .limit(TITLES)
                .toList();
        time("search, one letter", snapshot::search, title -> title.substring(0, 1));
        time("search, a prefix", snapshot::search, title -> title.substring(0, 4));
        time("search, a whole title", snapshot::search, title -> title);
        time("search, two words", snapshot::search, title -> title.replaceFirst("(\\S+) (\\S{1,3}).*", "$2 $1"));
        time("search, a typo", snapshot::search, title -> title.substring(0, 3) + "q" + title.substring(4));
        time("suggest, one letter", snapshot::suggest, title -> title.substring(0, 1));
        time("suggest, a prefix", snapshot::suggest, title -> title.substring(0, 4));
    }

    private void time(String what, BiFunction<String, Integer, List<String>> box, UnaryOperator<String> typing)
            throws Exception {
        List<String> texts = titles.stream().map(typing).toList();
        double seconds = Measure.seconds(() ->
                texts.forEach(text -> Measure.check(!box.apply(text, LIMIT).isEmpty(), text)));
        ratios.computeIfAbsent(what, first -> new ArrayList<>())
                .add(seconds * 1e6 / texts.size() / yardsticks.get(yardsticks.size() - 1));
    }
}
