package io.github.wikigame.cli.options;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.console.Terminal;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that reach a running wiki. Secrets come from the environment, where other users cannot list them. */
public final class LiveOptions {
    @Option(
            names = "--api",
            paramLabel = "URL",
            description = "The wiki's api.php. Logs in with WIKIGAME_TOKEN, or"
                    + " with WIKIGAME_BOT_USER and WIKIGAME_BOT_PASSWORD, if the environment has them."
                    + " WIKIGAME_BASIC_USER and WIKIGAME_BASIC_PASSWORD are for HTTP Basic.")
    @Nullable
    URI api;

    @Option(
            names = "--jdbc",
            paramLabel = "URL",
            description = "The wiki's database. Logs in with WIKIGAME_DB_USER and"
                    + " WIKIGAME_DB_PASSWORD if the environment has them. For MariaDB and MySQL on localhost, 127.0.0.1 or"
                    + " [::1], TLS is off and the server's public key is fetched, unless the URL says otherwise.")
    @Nullable
    String jdbc;

    /** Whom the operators of a wiki can reach. */
    @Option(
            names = "--contact",
            paramLabel = "CONTACT",
            description = "Your e-mail address or URL, for the User-Agent.")
    public @Nullable String contact;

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

    /** Whether only prose links count. */
    @Option(
            names = "--prose",
            description =
                    "Count only the links in an article's own text, and none from templates or references. Needs the API, or a snapshot of prose links.")
    public boolean prose;

    /** The namespaces that hold articles. */
    @Mixin
    public NamespacesOption namespaces = new NamespacesOption();

    /** Says whether an API or a database is named. */
    public boolean isGiven() {
        return api != null || jdbc != null;
    }

    static IllegalArgumentException noProse(String source) {
        return new IllegalArgumentException(
                source
                        + " cannot tell prose from templates. Use --prose with --wiki or --api, or with a snapshot imported from an XML dump or with --prose.");
    }

    /** Opens the database or the API, as the only source. */
    public Sources open(Terminal terminal) {
        Subcommand.require((api == null) != (jdbc == null), "Give one of --api and --jdbc.");
        if (jdbc == null) {
            return open(requireNonNull(api), terminal);
        }
        if (prose) {
            throw noProse("A database");
        }
        HikariDataSource pool = Pools.open(jdbc, terminal.environment(), requireNonNullElse(concurrency, 4));
        JdbcWikiDataSource.Builder builder =
                JdbcWikiDataSource.builder(pool).tablePrefix(tablePrefix).namespaces(namespaces.names(terminal));
        Optional.ofNullable(schema).ifPresent(builder::schema);
        Optional.ofNullable(perMinute).ifPresent(builder::statementsPerMinute);
        Optional.ofNullable(concurrency).ifPresent(builder::maxConcurrentStatements);
        return new Sources(null, builder.build(), pool::close);
    }

    Sources open(URI address, Terminal terminal) {
        Map<String, String> environment = terminal.environment();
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
        HttpWikiDataSource web = builder.build();
        return new Sources(null, web, web::close);
    }
}
