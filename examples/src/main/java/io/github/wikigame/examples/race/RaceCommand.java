package io.github.wikigame.examples.race;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.games.GameCommand;
import io.github.wikigame.cli.options.RuleOptions;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.core.GameBuilder;
import io.github.wikigame.core.WikiExecutor;
import io.github.wikigame.core.WikiExecutors;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code wikigame race}. */
@Command(
        name = "race",
        description = "Plays the same games with each kind of search, and compares their calls and time.",
        sortOptions = false)
public final class RaceCommand extends GameCommand {
    private static final int LIVE_CALL_BUDGET = 200;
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

    @Override
    protected int run(Sources sources) {
        require(delay() >= 0, "--delay must be 0 or more.");
        List<String> games = !titles.isEmpty() ? titles : sourceOptions.isSample() ? SAMPLE_GAMES : RUSSIAN_GAMES;
        require(
                !titles.isEmpty() || sourceOptions.isSample() || sourceOptions.isRussianWikipedia(),
                "Name the games to race with --game START END.");
        List<Lap> laps = new ArrayList<>();
        try (WikiExecutor pool = WikiExecutors.platform(threads)) {
            Map<String, WikiGame> racers = racers(sources, pool);
            for (int i = 0; i < games.size(); i += 2) {
                GameRequest request = GameRequest.of(games.get(i), games.get(i + 1));
                GameRequest limited = sources.snapshot() == null && !gameOptions.hasCallBudget()
                        ? request.withCallBudget(LIVE_CALL_BUDGET)
                        : request;
                terminal()
                        .out()
                        .printf(Locale.ROOT, "%s%n  %-28s %8s %7s %9s%n", request, "search", "clicks", "calls", "ms");
                racers.forEach((name, game) -> laps.add(print(Lap.run(name, game, limited))));
            }
        }
        if (svg != null) {
            terminal().save(svg, RaceChart.draw(laps));
        }
        return laps.stream().mapToInt(Lap::exit).max().orElse(Exit.DONE);
    }

    private int delay() {
        return delayMillis != null ? delayMillis : sourceOptions.isSample() ? SAMPLE_DELAY_MILLIS : 0;
    }

    private Map<String, WikiGame> racers(Sources sources, Executor pool) {
        Rules rules = ruleOptions.read(terminal());
        WikiSnapshot snapshot = sources.snapshot();
        if (snapshot == null && delay() > 0) {
            terminal().say("A live source takes its own time, so --delay changes nothing here.");
        }
        ruleOptions.checkBans(configured(sources.builder(), rules).build(), rules, terminal());
        if (snapshot == null || (delay() == 0 && !sourceOptions.isSample())) {
            return racers(sources.searched(), rules, pool);
        }
        require(
                rules.categories().isEmpty() && !rules.avoidsDisambiguation(),
                "A delayed snapshot cannot tell categories or disambiguation pages. Ban them with --avoid-file, or give --delay 0.");
        return racers(new SlowSource(snapshot, delay()), RuleOptions.withHubsOf(snapshot, rules), pool);
    }

    private Map<String, WikiGame> racers(WikiDataSource source, Rules rules, Executor pool) {
        Supplier<GameBuilder> builder = () -> configured(WikiGames.builder(source), rules);
        Map<String, WikiGame> racers = new LinkedHashMap<>();
        racers.put(
                "one-way, sequential",
                builder.get().unbatched().oneWay().executor(Runnable::run).build());
        racers.put(
                "one-way, pool of " + threads,
                builder.get().unbatched().oneWay().executor(pool).build());
        if (WikiExecutors.hasVirtualThreads()) {
            // They are the default executor wherever they exist.
            racers.put(
                    "one-way, virtual threads",
                    builder.get().unbatched().oneWay().build());
        } else {
            terminal().say("Virtual threads need Java 21 or later, so they are not in this race.");
        }
        racers.put("two-way", builder.get().unbatched().build());
        if (!sourceOptions.isSample()) {
            racers.put("two-way, batched", builder.get().build());
        }
        // Working the bans out is no part of a lap.
        racers.values().forEach(game -> game.missingBans(rules));
        return racers;
    }

    private Lap print(Lap lap) {
        terminal()
                .out()
                .printf(Locale.ROOT, "  %-28s %8s %7d %9d%n", lap.racer(), lap.clicks(), lap.calls(), lap.millis());
        terminal().out().flush();
        lap.problem().ifPresent(terminal()::say);
        return lap;
    }
}
