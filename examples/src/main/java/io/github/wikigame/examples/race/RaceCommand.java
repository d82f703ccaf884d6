package io.github.wikigame.examples.race;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Status;
import io.github.wikigame.cli.games.GameCommand;
import io.github.wikigame.cli.options.RuleOptions;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.examples.entrants.CompletableFutureSearch;
import io.github.wikigame.examples.entrants.Entrant;
import io.github.wikigame.examples.entrants.ExecutorSearch;
import io.github.wikigame.examples.entrants.SequentialSearch;
import io.github.wikigame.examples.entrants.TwoWaySearch;
import io.github.wikigame.examples.entrants.VirtualThreadSearch;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code wikigame race}. */
@Command(
        name = "race",
        description = "Plays the same games with a short search in each style of concurrency, and with the library.",
        sortOptions = false)
public final class RaceCommand extends GameCommand {
    private static final String LEGEND =
            "clicks: the length of a shortest path; calls: questions to the source; ms: milliseconds for the game";
    private static final Duration TIME_LIMIT = Duration.ofMinutes(5);
    private static final long CALL_BUDGET = 100_000;
    private static final long LIVE_CALL_BUDGET = 200;
    private static final long PAGE_LIMIT = 1_000_000;
    private static final int SAMPLE_DELAY_MILLIS = 20;
    private static final List<String> SAMPLE_GAMES =
            List.of("Otter", "Moon", "Бутерброд", "Бродский", "Pizza", "Black hole", "Kevin Bacon", "Penguin");
    private static final List<String> RUSSIAN_GAMES = List.of(
            "Бакуган",
            "Библия",
            "!!!",
            "Теория гомологий",
            "А (кириллица)",
            "Йод",
            "!!!!!!!",
            "Физика",
            "Бутерброд",
            "Бродский",
            "Охотники за привидениями",
            "Пуджа");

    @Option(
            names = "--game",
            arity = "2",
            paramLabel = "TITLE",
            description = "A start and an end. May be repeated. The sample and --wiki ru have games of their own.")
    private List<String> titles = new ArrayList<>();

    @Option(
            names = "--delay",
            paramLabel = "MILLIS",
            description =
                    "How long each call to a snapshot takes (default: 20 on the sample, else 0). A delayed snapshot"
                            + " cannot ban categories or disambiguation pages.")
    private @Nullable Integer delayMillis;

    @Option(names = "--threads", paramLabel = "N", description = "The size of the platform pool (default: 16).")
    private int threads = 16;

    @Option(names = "--svg", paramLabel = "FILE", description = "Draw the times as a chart.")
    private @Nullable Path svg;

    @Option(names = "--json", description = "Print a line of JSON for each lap.")
    private boolean json;

    private final Map<String, Function<WikiDataSource, Entrant>> moreEntrants;

    /** Takes entrants that race besides the built-in ones, by name, in the map's order. */
    public RaceCommand(Map<String, Function<WikiDataSource, Entrant>> moreEntrants) {
        this.moreEntrants = new LinkedHashMap<>(moreEntrants);
    }

    @Override
    protected int run(Sources sources) throws InterruptedException {
        require(delay() >= 0, "--delay must be 0 or more.");
        require(threads > 0, "--threads must be 1 or more.");
        List<GameRequest> games = games();
        Rules rules = ruleOptions.read(terminal());
        WikiGame wiki =
                gameOptions.applyTo(WikiGames.builder(sources.searched())).build();
        ruleOptions.checkBans(wiki, rules, terminal());
        WikiDataSource source = delayed(sources, rules);
        Rules forLibrary = source instanceof SlowSource
                ? RuleOptions.withHubsOf(requireNonNull(sources.snapshot()), rules)
                : rules;
        WikiGame library = configured(WikiGames.builder(source), forLibrary).build();
        // Working the bans out is no part of a lap.
        library.missingBans(forLibrary);
        Race race = new Race(source, wiki, rules, limitsOn(sources), terminal()::say);

        int width = games.stream().mapToInt(game -> nameOf(game).length()).max().orElseThrow();
        String row = "%-" + width + "s  %-18s %17s %7s %7s%n";
        if (!json) {
            terminal().out().printf(Locale.ROOT, LEGEND + "%n%n" + row, "game", "entrant", "clicks", "calls", "ms");
        }
        List<Lap> laps = new ArrayList<>();
        for (GameRequest game : games) {
            for (var entrant : entrants().entrySet()) {
                laps.add(print(race.run(entrant.getKey(), entrant.getValue(), game), row));
            }
            laps.add(print(race.run("library", library, game), row));
        }
        if (svg != null) {
            terminal().save(svg, RaceChart.draw(laps));
        }
        return laps.stream()
                .filter(lap -> !lap.isFinished() && lap.status() != Status.STOPPED)
                .mapToInt(lap -> lap.status().exit)
                .max()
                .orElse(Exit.DONE);
    }

    private List<GameRequest> games() {
        require(
                !titles.isEmpty() || sourceOptions.isSample() || sourceOptions.isRussianWikipedia(),
                "Name the games to race with --game START END.");
        List<String> ends = !titles.isEmpty() ? titles : sourceOptions.isSample() ? SAMPLE_GAMES : RUSSIAN_GAMES;
        return IntStream.range(0, ends.size() / 2)
                .mapToObj(i -> GameRequest.of(ends.get(2 * i), ends.get(2 * i + 1)))
                .toList();
    }

    private Map<String, Function<WikiDataSource, Entrant>> entrants() {
        Map<String, Function<WikiDataSource, Entrant>> entrants = new LinkedHashMap<>();
        entrants.put("sequential", SequentialSearch::new);
        entrants.put("executor", source -> new ExecutorSearch(source, threads));
        entrants.put("completable-future", source -> new CompletableFutureSearch(source, threads));
        entrants.put("virtual-threads", VirtualThreadSearch::new);
        entrants.putAll(moreEntrants);
        entrants.put("two-way", source -> new TwoWaySearch(source, () -> Executors.newFixedThreadPool(threads)));
        return entrants;
    }

    private Race.Limits limitsOn(Sources sources) {
        return new Race.Limits(
                gameOptions.timeLimit().orElse(TIME_LIMIT),
                gameOptions.callBudget().orElse(sources.snapshot() == null ? LIVE_CALL_BUDGET : CALL_BUDGET),
                gameOptions.pageLimit().orElse(PAGE_LIMIT));
    }

    private int delay() {
        return delayMillis != null ? delayMillis : sourceOptions.isSample() ? SAMPLE_DELAY_MILLIS : 0;
    }

    private WikiDataSource delayed(Sources sources, Rules rules) {
        WikiSnapshot snapshot = sources.snapshot();
        if (snapshot == null && delay() > 0) {
            terminal().say("A live source takes its own time, so --delay changes nothing here.");
        }
        if (snapshot == null || delay() == 0) {
            return sources.searched();
        }
        require(
                rules.categories().isEmpty() && !rules.avoidsDisambiguation(),
                "A delayed snapshot cannot tell categories or disambiguation pages. Ban them with --avoid-file, or give --delay 0.");
        return new SlowSource(snapshot, delay());
    }

    private Lap print(Lap lap, String row) {
        terminal()
                .out()
                .print(
                        json
                                ? lap.toJson() + "\n"
                                : String.format(
                                        Locale.ROOT,
                                        row,
                                        nameOf(lap.game()),
                                        lap.entrant(),
                                        lap.result(),
                                        lap.calls(),
                                        lap.millis()));
        terminal().out().flush();
        return lap;
    }

    static String nameOf(GameRequest game) {
        return game.start() + " -> " + game.end();
    }
}
