package io.github.wikigame.cli.games;

import io.github.wikigame.GameRequest;
import picocli.CommandLine.Option;

/** The options that {@code play} and {@code batch} share. */
final class ReportOptions {
    @Option(
            names = "--max-depth",
            paramLabel = "N",
            description = "Allow at most this many clicks (default: any number).")
    int maxDepth = Integer.MAX_VALUE;

    @Option(names = "--count", description = "Also count the shortest paths.")
    boolean count;

    @Option(names = "--json", description = "Print one JSON object a line.")
    boolean json;

    GameRequest request(String start, String end) {
        return GameRequest.of(start, end).withMaxDepth(maxDepth);
    }
}
