package io.github.wikigame.cli.games;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.options.BackOption;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.web.WikiGameServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code wikigame serve}. */
@Command(name = "serve", description = "Serves the game to a browser, until it is stopped.", sortOptions = false)
public final class ServeCommand extends GameCommand {
    @Option(
            names = "--port",
            paramLabel = "N",
            description = "Listen on this port, or on any free one for 0 (default: 8080).")
    private int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description =
                    "Listen on this address (default: 127.0.0.1). With 0.0.0.0, anybody who can reach it may read the wiki.")
    private String host = "127.0.0.1";

    @Option(
            names = "--max-games",
            paramLabel = "N",
            description = "Refuse requests while this many are running (default: 64).")
    private int maxGames = 64;

    @Option(
            names = "--allow-images",
            description = "Show the articles' images, which players' browsers then fetch from other hosts.")
    private boolean allowImages;

    @Option(
            names = "--daily-seed",
            paramLabel = "N",
            defaultValue = "${env:WIKIGAME_DAILY_SEED:-0}",
            description = "Vary the daily puzzle by this secret number (default: WIKIGAME_DAILY_SEED, or else 0).")
    private String dailySeed = "0";

    @Mixin
    private BackOption backOption = new BackOption();

    @Override
    protected int run(Sources sources) throws InterruptedException {
        require(port >= 0 && port <= 0xFFFF, "--port must be from 0 to 65535.");
        // Checked here, since the parser's message would show the secret.
        require(
                dailySeed.matches("-?\\d{1,18}"),
                "--daily-seed and WIKIGAME_DAILY_SEED take a number of up to 18 digits.");
        require(maxGames > 0, "--max-games must be 1 or more.");
        require(!allowImages || sources.live() instanceof HttpWikiDataSource, "--allow-images needs --api or --wiki.");
        // A page that --avoid names may be deleted while the server runs, so only the start insists on it.
        Rules rules = ruleOptions.read(terminal());
        ruleOptions.checkBans(
                gameOptions.applyTo(sources.builder()).rules(rules).build(), rules, terminal());
        // Searches of a live wiki share a cache. Beside a snapshot, its replies could be older than the file.
        try (WikiRepository cache = sources.snapshot() == null
                ? WikiGames.repository(sources.searched()).build()
                : null) {
            WikiGameServer.Builder server = builderOn(cache != null ? cache : sources.searched(), sources)
                    .host(host)
                    .port(port)
                    .maxGames(maxGames)
                    .dailySeed(Long.parseLong(dailySeed))
                    .rules(rules)
                    .allowImages(allowImages)
                    .games(gameOptions::applyTo);
            if (backOption.isGiven()) {
                server.goingBack(backOption.rule());
            }
            gameOptions.timeLimit().ifPresent(server::timeLimit);
            sourceOptions.articleBase().ifPresent(server::articleBase);
            if (sources.snapshot() != null && sources.live() != null) {
                server.confirmWith(sources.live());
            }
            if (sources.live() instanceof HttpWikiDataSource api) {
                server.articlesFrom(api);
            }
            serve(server);
        }
        return Exit.DONE;
    }

    private WikiGameServer.Builder builderOn(WikiDataSource source, Sources sources) {
        Path file = sourceOptions.snapshotFile().orElse(null);
        if (file == null) {
            return WikiGameServer.builder(source);
        }
        // Left open, the first file would keep its room on the disk after it is replaced.
        requireNonNull(sources.snapshot()).close();
        return WikiGameServer.builder(file);
    }

    private void serve(WikiGameServer.Builder builder) throws InterruptedException {
        try (WikiGameServer server = builder.start()) {
            terminal().out().println(server.uri());
            terminal().say("Open that address in a browser. Ctrl+C stops the server.");
            new CountDownLatch(1).await();
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "Port " + port + " of " + host + " cannot be used: " + e.getMessage()
                            + ". Give another --port or --host.",
                    e);
        }
    }
}
