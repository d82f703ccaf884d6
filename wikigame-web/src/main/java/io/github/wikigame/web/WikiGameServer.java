package io.github.wikigame.web;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.GameBuilder;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Serves the game's page and its JSON routes, on threads of its own, until it is closed. There is no login and no TLS. */
public final class WikiGameServer implements AutoCloseable {
    private final WebServer server;
    private final URI uri;
    private final @Nullable WikiRepository followed;

    private WikiGameServer(WebServer server, String host, @Nullable WikiRepository followed) {
        this.server = server;
        this.followed = followed;
        boolean bareIpv6 = host.contains(":") && !host.startsWith("[");
        this.uri = URI.create("http://" + (bareIpv6 ? "[" + host + "]" : host) + ":" + server.port() + "/");
    }

    /**
     * Begins a server on a source, which it neither caches nor closes.
     *
     * @param source any source, or a wrapper or proxy of one
     * @return the builder
     */
    public static Builder builder(WikiDataSource source) {
        return new Builder(requireNonNull(source, "source"), null);
    }

    /**
     * Begins a server on a snapshot file. It switches within about a second to a file that is renamed over this one, unless
     * that cannot be used.
     *
     * @param snapshotFile the file, or a symbolic link to it
     * @return the builder
     */
    public static Builder builder(Path snapshotFile) {
        return new Builder(null, requireNonNull(snapshotFile, "snapshotFile"));
    }

    /** {@return the page's address, which ends in a slash} */
    public URI uri() {
        return uri;
    }

    /** Stops listening, cancels the games that are running, and ends the server's threads. Your sources stay open. */
    @Override
    public void close() {
        try (followed) {
            server.close();
        }
    }

    /** The settings of a server. It is not thread-safe. */
    public static final class Builder {
        /** How long a snapshot's answer waits for a silent wiki to confirm it. */
        private static final Duration PATIENCE = Duration.ofSeconds(3);

        private final @Nullable WikiDataSource source;
        private final @Nullable Path file;
        private String host = "127.0.0.1";
        private int port = 8080;
        private int maxGames = 64;
        private Duration timeLimit = Duration.ofSeconds(60);
        private Rules rules = Rules.none();
        private Referee.@Nullable GoingBack goingBack;
        private Consumer<GameBuilder> settings = games -> {};
        private boolean images;
        private long dailySeed;
        private @Nullable WikiDataSource live;
        private @Nullable HttpWikiDataSource articles;
        private @Nullable URI articleBase;

        private Builder(@Nullable WikiDataSource source, @Nullable Path file) {
            this.source = source;
            this.file = file;
        }

        /**
         * Sets the address to listen on. On loopback, only requests whose {@code Host} is a loopback name are answered.
         *
         * @param host {@code 127.0.0.1} by default; with {@code 0.0.0.0}, anybody who can connect may read the wiki
         * @return this builder
         */
        public Builder host(String host) {
            this.host = requireNonNull(host, "host");
            return this;
        }

        /**
         * Sets the port.
         *
         * @param port 8080 by default, or 0 for any free one
         * @return this builder
         */
        public Builder port(int port) {
            require(port >= 0 && port <= 0xFFFF, "The port must be from 0 to 65535.");
            this.port = port;
            return this;
        }

        /**
         * Limits the requests that use the wiki at once. One more gets status 503.
         *
         * @param maxGames 1 or more; 64 by default
         * @return this builder
         */
        public Builder maxGames(int maxGames) {
            require(maxGames > 0, "maxGames must be 1 or more.");
            this.maxGames = maxGames;
            return this;
        }

        /**
         * Limits the time of a request. A longer one gets status 504.
         *
         * @param timeLimit more than zero; 60 seconds by default
         * @return this builder
         */
        public Builder timeLimit(Duration timeLimit) {
            require(timeLimit.compareTo(Duration.ZERO) > 0, "The time limit must be more than zero.");
            this.timeLimit = timeLimit;
            return this;
        }

        /**
         * Sets the rules of every game and puzzle. A request can only add to them.
         *
         * @param rules none by default
         * @return this builder
         */
        public Builder rules(Rules rules) {
            this.rules = requireNonNull(rules, "rules");
            return this;
        }

        /**
         * Fixes the rule on going back, for the page and for a request that names none.
         *
         * @param goingBack by default, players choose on the page, and a request that names no rule cannot go back
         * @return this builder
         */
        public Builder goingBack(Referee.GoingBack goingBack) {
            this.goingBack = requireNonNull(goingBack, "goingBack");
            return this;
        }

        /**
         * Sets the games' other settings, such as a call budget, a page limit or a listener.
         *
         * @param settings is called at the start; the time limit and the rules are this builder's, so leave those out
         * @return this builder
         */
        public Builder games(Consumer<GameBuilder> settings) {
            this.settings = requireNonNull(settings, "settings");
            return this;
        }

        /**
         * Confirms a snapshot's answers on the live wiki. After 3 seconds of silence, an answer is given unconfirmed.
         *
         * @param live the wiki as it is now; if it is the API, players also read its articles
         * @return this builder
         */
        public Builder confirmWith(WikiDataSource live) {
            this.live = requireNonNull(live, "live");
            return this;
        }

        /**
         * Lets players read the articles. This is not needed if the source or the live wiki is the API, or a proxy of it.
         *
         * @param api the same wiki's API, as when the source is a database or a cache
         * @return this builder
         */
        public Builder articlesFrom(HttpWikiDataSource api) {
            this.articles = requireNonNull(api, "api");
            return this;
        }

        /**
         * Shows the articles' images, which players' browsers then fetch from other hosts.
         *
         * @param images false by default
         * @return this builder
         */
        public Builder allowImages(boolean images) {
            this.images = images;
            return this;
        }

        /**
         * Links the titles in pictures to the wiki, and names a live wiki after its host. A snapshot may know this itself.
         *
         * @param articleBase what a title is added to, such as {@code https://en.wikipedia.org/wiki/}
         * @return this builder
         */
        public Builder articleBase(URI articleBase) {
            require(
                    String.valueOf(articleBase.getScheme()).matches("(?i)https?"),
                    "The articles' address must begin with http:// or https://.");
            this.articleBase = articleBase;
            return this;
        }

        /**
         * Varies the daily puzzle by a secret, so that others cannot work out tomorrow's. Give each replica the same.
         *
         * @param dailySeed 0 by default
         * @return this builder
         */
        public Builder dailySeed(long dailySeed) {
            this.dailySeed = dailySeed;
            return this;
        }

        /**
         * Starts to listen.
         *
         * @return the server, which you must close
         * @throws IOException if the host or the port cannot be used
         * @throws IllegalArgumentException if images are allowed but there are no articles to read
         */
        public WikiGameServer start() throws IOException {
            Rules fixed = rules;
            // A file that cannot tell what the rules ban would fail every game.
            WikiRepository followed = file == null
                    ? null
                    : SnapshotFollower.follow(
                            file, next -> WikiGames.twoWay(next).missingBans(fixed));
            try {
                ServedWiki wiki = wikiOn(followed != null ? followed : requireNonNull(source));
                return new WikiGameServer(
                        new WebServer(wiki, new InetSocketAddress(host, port), timeLimit, maxGames, dailySeed),
                        host,
                        followed);
            } catch (IOException | RuntimeException e) {
                if (followed != null) {
                    followed.close();
                }
                throw e;
            }
        }

        private ServedWiki wikiOn(WikiDataSource searched) {
            GameBuilder games = WikiGames.builder(searched);
            settings.accept(games);
            if (live != null) {
                games.confirmWith(live, PATIENCE);
            }
            Optional<HttpWikiDataSource> api = Stream.of(articles, live, searched)
                    .flatMap(Stream::ofNullable)
                    .flatMap(each -> each.unwrap(HttpWikiDataSource.class).stream())
                    .findFirst();
            require(!images || api.isPresent(), "Images need the articles' text. Give the API to articlesFrom.");
            return new ServedWiki(
                    Optional.ofNullable(articleBase).map(URI::getHost).orElse("the wiki"),
                    games.rules(rules),
                    rules,
                    goingBack,
                    isSnapshot(searched) ? searched : null,
                    api.map(wiki -> new Articles(wiki, images)).orElse(null),
                    articleBase);
        }

        private static boolean isSnapshot(WikiDataSource source) {
            try {
                WikiSnapshot.in(source).close();
                return true;
            } catch (IllegalArgumentException | WikiSourceException live) {
                return false;
            }
        }

        private static void require(boolean condition, String message) {
            if (!condition) {
                throw new IllegalArgumentException(message);
            }
        }
    }
}
