package io.github.wikigame.cli;

import static java.util.Objects.requireNonNullElse;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.examples.SampleWiki;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which wiki to play on. Secrets come from the environment, where other users cannot list them. */
final class SourceOptions {
    @Option(
            names = "--wiki",
            paramLabel = "LANGUAGE",
            description = "Play on this Wikipedia, such as en or ru. Needs --contact.")
    private @Nullable String language;

    @Option(
            names = "--api",
            paramLabel = "URL",
            description = "Play on the wiki with this api.php. Logs in with WIKIGAME_TOKEN, or"
                    + " with WIKIGAME_BOT_USER and WIKIGAME_BOT_PASSWORD, if the environment has them.")
    private @Nullable URI api;

    @Option(
            names = "--jdbc",
            paramLabel = "URL",
            description = "Play on this database. Logs in with WIKIGAME_DB_USER and"
                    + " WIKIGAME_DB_PASSWORD if the environment has them.")
    private @Nullable String jdbc;

    @Option(
            names = "--snapshot",
            paramLabel = "FILE",
            description = "Play on this snapshot. With a second source, confirm each"
                    + " path there. With no source at all, play on a small invented sample.")
    private @Nullable Path snapshot;

    @Option(
            names = "--contact",
            paramLabel = "CONTACT",
            description = "Your e-mail address or URL, for the User-Agent.")
    private @Nullable String contact;

    @Option(
            names = "--requests-per-minute",
            paramLabel = "N",
            description = "Limit the rate of requests or statements.")
    private @Nullable Integer perMinute;

    @Option(
            names = "--concurrency",
            paramLabel = "N",
            description = "Limit the requests or statements that run at once.")
    private @Nullable Integer concurrency;

    @Option(
            names = "--table-prefix",
            paramLabel = "PREFIX",
            description = "What stands before the tables' names, with --jdbc.")
    private String tablePrefix = "";

    @Option(names = "--schema", paramLabel = "NAME", description = "The schema that holds the tables, with --jdbc.")
    private @Nullable String schema;

    boolean isSample() {
        return snapshot == null && !hasLive();
    }

    boolean isRussianWikipedia() {
        return "ru".equals(language);
    }

    /** Returns what a title is added to, to link to its page, where the source tells. */
    Optional<URI> articleBase() {
        if (language != null) {
            return Optional.of(Sources.wikipediaArticles(language));
        }
        return Optional.ofNullable(api).map(address -> address.resolve("index.php?title="));
    }

    Sources open(Map<String, String> environment) {
        Subcommand.require(
                Stream.of(language, api, jdbc).filter(Objects::nonNull).count() <= 1,
                "Give only one of --wiki, --api and --jdbc.");
        WikiSnapshot local = snapshot != null ? openSnapshot(snapshot) : isSample() ? SampleWiki.open() : null;
        if (jdbc != null) {
            HikariDataSource pool = pool(jdbc, environment);
            return new Sources(local, database(pool), pool::close);
        }
        URI address = language != null ? HttpWikiDataSource.wikipediaApi(language) : api;
        if (address == null) {
            return new Sources(local, null, () -> {});
        }
        HttpWikiDataSource web = web(address, environment);
        return new Sources(local, web, web::close);
    }

    static WikiSnapshot openSnapshot(Path file) {
        Subcommand.require(
                Files.exists(file),
                "There is no file " + file + ". Check the path, or make the snapshot with wikigame import.");
        return WikiSnapshot.open(file);
    }

    private boolean hasLive() {
        return language != null || api != null || jdbc != null;
    }

    private HttpWikiDataSource web(URI address, Map<String, String> environment) {
        Subcommand.require(
                language == null || contact != null,
                "Wikimedia requires a contact. Add --contact with your e-mail address or URL.");
        HttpWikiDataSource.Builder builder = HttpWikiDataSource.builder(address);
        Optional.ofNullable(contact).ifPresent(builder::contact);
        Optional.ofNullable(perMinute).ifPresent(builder::requestsPerMinute);
        Optional.ofNullable(concurrency).ifPresent(builder::maxConcurrentRequests);
        Optional.ofNullable(environment.get("WIKIGAME_TOKEN")).ifPresent(builder::bearerToken);
        Optional.ofNullable(environment.get("WIKIGAME_BOT_USER"))
                .ifPresent(user -> builder.botPassword(user, environment.getOrDefault("WIKIGAME_BOT_PASSWORD", "")));
        return builder.build();
    }

    private WikiDataSource database(DataSource pool) {
        JdbcWikiDataSource.Builder builder = JdbcWikiDataSource.builder(pool).tablePrefix(tablePrefix);
        Optional.ofNullable(schema).ifPresent(builder::schema);
        Optional.ofNullable(perMinute).ifPresent(builder::statementsPerMinute);
        Optional.ofNullable(concurrency).ifPresent(builder::maxConcurrentStatements);
        return builder.build();
    }

    /** Returns a pool that connects at its first use. */
    private HikariDataSource pool(String url, Map<String, String> environment) {
        Subcommand.require(
                url.matches("jdbc:(mariadb|mysql|postgresql|sqlite):.+"),
                "--jdbc must start with jdbc:mariadb:, jdbc:mysql:, jdbc:postgresql: or jdbc:sqlite:.");
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(url.replaceFirst("^jdbc:mysql:", "jdbc:mariadb:"));
        pool.setUsername(environment.get("WIKIGAME_DB_USER"));
        pool.setPassword(environment.get("WIKIGAME_DB_PASSWORD"));
        pool.setMinimumIdle(1);
        pool.setMaximumPoolSize(Math.max(1, requireNonNullElse(concurrency, 4)));
        pool.setReadOnly(true);
        if (url.matches("jdbc:(mariadb|mysql)://(localhost|127\\.0\\.0\\.1)(:\\d+)?/.*")
                && !url.toLowerCase(Locale.ROOT).contains("ssl")) {
            // The driver insists on TLS, which a server on this machine seldom has and does not need.
            pool.addDataSourceProperty("sslMode", "disable");
        }
        if (url.startsWith("jdbc:sqlite:")) {
            // SQLite's flag for opening read-only, without which it refuses a read-only connection.
            pool.addDataSourceProperty("open_mode", "1");
        }
        return pool;
    }
}
