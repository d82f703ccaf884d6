package io.github.wikigame.cli.games;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import io.github.wikigame.Hop;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Status;
import io.github.wikigame.cli.options.Sources;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wikigame play}. */
@Command(name = "play", description = "Finds a shortest path.", sortOptions = false)
public final class PlayCommand extends GameCommand {
    @Parameters(index = "0", paramLabel = "START", description = "A title or an address.")
    private String start = "";

    @Parameters(index = "1", paramLabel = "END", description = "A title or an address.")
    private String end = "";

    @Mixin
    private ReportOptions options = new ReportOptions();

    @Option(names = "--explain", description = "Say which link to click for each hop; with --all, of the first path.")
    private boolean explain;

    @Option(names = "--all", description = "List all shortest paths, up to --limit.")
    private boolean all;

    @Option(names = "--limit", paramLabel = "N", description = "The most paths that --all lists (default: 100).")
    private int limit = 100;

    @Option(names = "--svg", paramLabel = "FILE", description = "Draw all shortest paths as an SVG image.")
    private @Nullable Path svg;

    @Option(names = "--dot", paramLabel = "FILE", description = "Write all shortest paths in Graphviz's DOT language.")
    private @Nullable Path dot;

    @Option(
            names = "--article-base",
            paramLabel = "URL",
            description = "What the image's links add each title to (default: from the source).")
    private @Nullable URI articleBase;

    @Override
    protected int run(Sources sources) {
        require(limit > 0, "--limit must be 1 or more.");
        WikiGame game = game(sources);
        GameReport report =
                GameReport.of(game, options.request(start, end), options.count || all || svg != null || dot != null);
        ShortestPaths paths = report.all();
        List<List<String>> listed =
                all && paths != null ? paths.stream().limit(limit).toList() : List.of(report.path());
        Optional<List<Hop>> hops =
                explain && report.status() == Status.FOUND ? hopsOf(report.path(), game) : Optional.empty();
        if (options.json) {
            printJson(report, listed, hops);
        } else if (report.status() == Status.FOUND) {
            printText(report, listed);
            hops.ifPresent(this::printHops);
        } else {
            report.unproven().ifPresent(terminal().out()::println);
        }
        if (!report.message().isEmpty()) {
            terminal().say(report.message());
        }
        report.guarantee()
                .or(() -> report.exactTime().map(time -> "As of " + time + "."))
                .ifPresent(terminal()::say);
        if (paths != null) {
            draw(paths, sources);
        }
        return explain && report.status() == Status.FOUND && hops.isEmpty() ? Exit.FAILED : report.status().exit;
    }

    /** A path that cannot be explained is still printed. */
    private Optional<List<Hop>> hopsOf(List<String> path, WikiGame game) {
        try {
            return Optional.of(game.explain(path));
        } catch (WikiGameException e) {
            terminal().say("The path could not be explained. " + e.getMessage());
            return Optional.empty();
        }
    }

    private void printHops(List<Hop> hops) {
        for (int i = 0; i < hops.size(); i++) {
            HopText.lines(i + 1, hops.get(i)).forEach(terminal().out()::println);
        }
        if (hops.stream().anyMatch(hop -> hop.place().isEmpty())) {
            terminal()
                    .say(
                            "This source has no page text. For labels and sections, use --api or --wiki, alone or with --snapshot.");
        }
    }

    private void printJson(GameReport report, List<List<String>> listed, Optional<List<Hop>> hops) {
        ObjectNode json = report.toJson();
        if (all && report.status() == Status.FOUND) {
            ArrayNode paths = json.putArray("paths");
            listed.forEach(path -> path.forEach(paths.addArray()::add));
        }
        hops.ifPresent(found -> {
            ArrayNode array = json.putArray("hops");
            found.forEach(hop -> array.addRawValue(new RawValue(hop.toJson())));
        });
        terminal().out().println(json);
    }

    private void printText(GameReport report, List<List<String>> listed) {
        listed.forEach(path -> terminal().out().println(String.join(" -> ", path)));
        ShortestPaths paths = report.all();
        boolean cut = all && paths != null && paths.count().compareTo(BigInteger.valueOf(limit)) > 0;
        terminal()
                .out()
                .println(counted(report.path().size() - 1, "click")
                        + (paths == null ? "" : ", " + counted(paths.count(), "shortest path"))
                        + (cut ? " (the first " + limit + " listed; see --limit)" : ""));
    }

    private void draw(ShortestPaths paths, Sources sources) {
        if (svg != null) {
            terminal()
                    .save(
                            svg,
                            Optional.ofNullable(articleBase)
                                    .or(sourceOptions::articleBase)
                                    .or(sources::articleBase)
                                    .map(paths::toSvg)
                                    .orElseGet(paths::toSvg));
        }
        if (dot != null) {
            terminal().save(dot, paths.toDot());
        }
    }
}
