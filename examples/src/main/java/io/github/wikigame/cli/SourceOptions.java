package io.github.wikigame.cli;

import static java.util.Objects.requireNonNull;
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
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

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
                    + " with WIKIGAME_BOT_USER and WIKIGAME_BOT_PASSWORD, if the environment has them."
                    + " WIKIGAME_BASIC_USER and WIKIGAME_BASIC_PASSWORD are for HTTP Basic.")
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

    @Option(
            names = "--prose",
            description =
                    "Count only the links in an article's own text, and none from templates or references. Needs the API, or a snapshot imported from an XML dump.")
    private boolean prose;

    @Mixin
    private NamespacesOption namespaces = new NamespacesOption();

    @ParentCommand
    private @Nullable Main main;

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
        if (namespaces.isGiven() && !hasLive()) {
            terminal()
                    .say(
                            "A snapshot already holds its namespaces, so --namespaces changes nothing here. Give it to wikigame import.");
        }
        WikiSnapshot local = snapshot != null ? openSnapshot(snapshot) : isSample() ? SampleWiki.open() : null;
        if (prose && (jdbc != null || (local != null && !local.isProse()))) {
            Optional.ofNullable(local).ifPresent(WikiSnapshot::close);
            throw new IllegalArgumentException(
                    (jdbc != null ? "A database" : isSample() ? "The sample wiki" : "This snapshot")
                            + " cannot tell prose from templates. Use --prose with --wiki or --api, or with a snapshot imported from an XML dump.");
        }
        if (jdbc != null) {
            HikariDataSource pool = Pools.open(jdbc, environment, requireNonNullElse(concurrency, 4));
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

    private Terminal terminal() {
        return requireNonNull(main).terminal();
    }

    private boolean hasLive() {
        return language != null || api != null || jdbc != null;
    }

    private HttpWikiDataSource web(URI address, Map<String, String> environment) {
        Subcommand.require(
                language == null || contact != null,
                "Wikimedia requires a contact. Add --contact with your e-mail address or URL.");
        HttpWikiDataSource.Builder builder = HttpWikiDataSource.builder(address).namespaces(namespaces.numbers());
        if (prose) {
            builder.prose();
        }
        Optional.ofNullable(contact).ifPresent(builder::contact);
        Optional.ofNullable(perMinute).ifPresent(builder::requestsPerMinute);
        Optional.ofNullable(concurrency).ifPresent(builder::maxConcurrentRequests);
        Optional.ofNullable(environment.get("WIKIGAME_TOKEN")).ifPresent(builder::bearerToken);
        Optional.ofNullable(environment.get("WIKIGAME_BOT_USER"))
                .ifPresent(user -> builder.botPassword(user, environment.getOrDefault("WIKIGAME_BOT_PASSWORD", "")));
        Optional.ofNullable(environment.get("WIKIGAME_BASIC_USER"))
                .ifPresent(user -> builder.basicAuth(user, environment.getOrDefault("WIKIGAME_BASIC_PASSWORD", "")));
        return builder.build();
    }

    private WikiDataSource database(DataSource pool) {
        JdbcWikiDataSource.Builder builder =
                JdbcWikiDataSource.builder(pool).tablePrefix(tablePrefix).namespaces(namespaces.names(terminal()));
        Optional.ofNullable(schema).ifPresent(builder::schema);
        Optional.ofNullable(perMinute).ifPresent(builder::statementsPerMinute);
        Optional.ofNullable(concurrency).ifPresent(builder::maxConcurrentStatements);
        return builder.build();
    }
}
