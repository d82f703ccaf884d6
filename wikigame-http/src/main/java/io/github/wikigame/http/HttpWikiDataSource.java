package io.github.wikigame.http;

import static java.util.Objects.requireNonNull;

import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.http.internal.client.ApiClient;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Credentials;
import io.github.wikigame.http.internal.client.Login;
import io.github.wikigame.http.internal.client.Pace;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.http.internal.client.ResponseChecker;
import io.github.wikigame.http.internal.client.Retrier;
import io.github.wikigame.http.internal.client.Transport;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.pacing.Throttle;
import io.github.wikigame.internal.pacing.UserAgent;
import io.github.wikigame.internal.title.Titles;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A live MediaWiki, read through its {@code api.php}. Safe for any number of games and threads. Nothing is sent until
 * the first call. Typed titles may be redirects, pasted addresses, percent-encoded, or start with a small letter.
 * On a wiki with script variants, such as a Serbian or Chinese one, they may be in any of them.
 *
 * <p>Each reply says whether the account has the right {@code apihighlimits}, and later requests are sized to match. If
 * the right is lost, a game starts again with the usual limits, and an update repeats the list that it was reading. After
 * HTTP 414, that request and all later ones are sent as POSTs. A list whose continuation repeats itself fails the game.
 *
 * <p>Only wikigame implements this interface, so it may gain methods.
 */
public interface HttpWikiDataSource extends WikiDataSource, AutoCloseable {
    /**
     * Opens a Wikipedia, within Wikimedia's limits for clients that are not logged in.
     *
     * @param language the first part of its host name, such as {@code en}, {@code ru} or {@code simple}
     * @param contact your own e-mail address or URL, which Wikimedia requires
     * @return the source
     */
    static HttpWikiDataSource wikipedia(String language, String contact) {
        return builder(wikipediaApi(language)).contact(contact).build();
    }

    /**
     * Finds a Wikipedia's API, for {@link #builder}.
     *
     * @param language the first part of its host name, such as {@code en}, {@code ru} or {@code simple}
     * @return the address of its {@code api.php}
     */
    static URI wikipediaApi(String language) {
        Checks.that(
                language.matches("[a-z][a-z0-9-]{0,18}[a-z0-9]"),
                "The language must be a code such as en, ru or simple, but is " + Titles.quote(language));
        return URI.create("https://" + language + ".wikipedia.org/w/api.php");
    }

    /**
     * Starts a source for any wiki.
     *
     * @param api the address of its {@code api.php}, which its page Special:Version shows
     * @return a builder that holds the defaults
     */
    static Builder builder(URI api) {
        return new Builder(UserAgent.checkAddress(api, "https://wiki.example/w/api.php"));
    }

    /**
     * Fetches an article's HTML, under this source's login, pace, retries and limit on a reply's size. That takes three
     * requests for a page with up to 500 links, and one more the first time. Nothing is cached.
     *
     * @param title as typed; a redirect gives the article that it leads to
     * @return the page, whose HTML is not cleaned
     * @throws io.github.wikigame.PageNotFoundException if there is no such article, as for a page of another namespace
     * @throws io.github.wikigame.InvalidTitleException if no article can have this title
     * @throws io.github.wikigame.WikiSourceException if the wiki fails, or the page is over {@link Builder#maxReplyBytes}
     */
    RenderedPage render(String title);

    /**
     * Refuses further calls, and closes the HTTP client, unless it is yours, once its requests have ended. A source that is never
     * closed does not keep the JVM alive. Closing twice does nothing.
     */
    @Override
    void close();

    /** The settings of a source. Not thread-safe. A later change does not affect a source that was built before. */
    final class Builder {
        private static final Logger LOG = LoggerFactory.getLogger(HttpWikiDataSource.class);

        private final URI api;
        private @Nullable String contact;
        private Pace pace;
        private @Nullable RateLimiter rateLimiter;
        private @Nullable HttpClient httpClient;
        private Duration timeout = Duration.ofSeconds(60);
        private int maxReplyBytes = 16 << 20;
        private int retries = 4;
        private Duration retryDelay;
        private boolean waitsOutRateLimits = true;
        private @Nullable Integer maxLagSeconds;
        private ArticleSpaces namespaces = ArticleSpaces.of(Set.of(0));
        private boolean prose;
        private @Nullable String bearerToken;
        private @Nullable Login basicAuth;
        private @Nullable Login botPassword;

        private Builder(URI api) {
            this.api = api;
            this.pace = UserAgent.isWikimedia(api) ? Pace.WIKIMEDIA : Pace.ELSEWHERE;
            this.retryDelay = UserAgent.isWikimedia(api) ? Duration.ofSeconds(5) : Duration.ofMillis(500);
        }

        /**
         * Tells the wiki's operators, in the User-Agent, how to reach you. Wikimedia requires it and counts requests by
         * it, so all sources for Wikimedia hosts that have the same contact and pace share one allowance. There, a
         * contact that is no e-mail address, URL or user page gets a far smaller one, and a warning in the log.
         *
         * @param contact your own e-mail address or URL
         * @return this builder
         */
        public Builder contact(String contact) {
            this.contact = UserAgent.checkContact(contact);
            return this;
        }

        /**
         * Spreads requests evenly over time, retries included.
         *
         * @param requestsPerMinute one or more; by default 200 for Wikimedia hosts and 600 elsewhere
         * @return this builder
         */
        public Builder requestsPerMinute(int requestsPerMinute) {
            Checks.positive(requestsPerMinute, "requestsPerMinute");
            pace = new Pace(requestsPerMinute, pace.concurrency(), pace.restAfterSlowRequest());
            return this;
        }

        /**
         * Bounds the requests that run at once, over all games.
         *
         * @param maxConcurrentRequests one or more; by default 1 for Wikimedia hosts and 2 elsewhere
         * @return this builder
         */
        public Builder maxConcurrentRequests(int maxConcurrentRequests) {
            Checks.positive(maxConcurrentRequests, "maxConcurrentRequests");
            pace = new Pace(pace.perMinute(), maxConcurrentRequests, pace.restAfterSlowRequest());
            return this;
        }

        /**
         * Sets how long nothing is sent after a request that took the server over a second.
         *
         * @param rest zero or more; by default five seconds for Wikimedia hosts, as their policy asks, and zero elsewhere
         * @return this builder
         */
        public Builder restAfterSlowRequest(Duration rest) {
            pace = new Pace(pace.perMinute(), pace.concurrency(), rest.isZero() ? rest : Checks.positive(rest, "rest"));
            return this;
        }

        /**
         * Takes a permit from your limiter for each request, in place of {@link #requestsPerMinute}. A request waits
         * until there is one or its game ends, whatever the limiter's own time-out.
         *
         * @param rateLimiter the limiter, which others may use too
         * @return this builder
         */
        public Builder rateLimiter(RateLimiter rateLimiter) {
            this.rateLimiter = requireNonNull(rateLimiter, "rateLimiter");
            return this;
        }

        /**
         * Sends requests with your client, for a proxy or your own certificates. By default the source has a client of its
         * own, which follows no HTTP redirects, so that credentials reach no other address.
         *
         * @param httpClient a client that stays yours to close
         * @return this builder
         */
        public Builder httpClient(HttpClient httpClient) {
            this.httpClient = requireNonNull(httpClient, "httpClient");
            return this;
        }

        /**
         * Bounds one request, from connecting to the last byte of its reply.
         *
         * @param timeout more than zero; 60 seconds by default
         * @return this builder
         */
        public Builder timeout(Duration timeout) {
            this.timeout = Checks.positive(timeout, "timeout");
            return this;
        }

        /**
         * Bounds one reply, both before and after it is decompressed.
         *
         * @param maxReplyBytes one or more; 16 MiB by default
         * @return this builder
         */
        public Builder maxReplyBytes(int maxReplyBytes) {
            this.maxReplyBytes = Checks.positive(maxReplyBytes, "maxReplyBytes");
            return this;
        }

        /**
         * Sets how a request is repeated after HTTP 408, 429 or 5xx, a time-out, a broken reply, or the API's error
         * {@code maxlag}, {@code ratelimited} or {@code internal_api_error}. A longer {@code Retry-After} wins, and if a
         * game met it, holds back the source's other requests too. One over five minutes fails the request.
         *
         * <p>HTTP 429 and {@code ratelimited} also slow the whole source down, and it speeds up again over minutes. Unless
         * you call this method, they use up no retries: a game waits until its time limit, and any other call until the
         * wiki has refused 16 requests in a row, which takes about five minutes.
         *
         * @param retries the most repeats, zero or more; 4 by default
         * @param firstDelay the wait before the first, which then doubles up to five minutes; by default five seconds
         *     for Wikimedia hosts and half a second elsewhere
         * @return this builder
         */
        public Builder retries(int retries, Duration firstDelay) {
            this.retries = Checks.notNegative(retries, "retries");
            this.retryDelay = Checks.positive(firstDelay, "firstDelay");
            this.waitsOutRateLimits = false;
            return this;
        }

        /**
         * Asks the wiki to turn requests away while its database replicas lag, as bots should. By default only crawls,
         * updates and a repository's refreshes do, at five seconds.
         *
         * @param seconds the API's {@code maxlag} parameter
         * @return this builder
         */
        public Builder maxLagSeconds(int seconds) {
            this.maxLagSeconds = seconds;
            return this;
        }

        /**
         * Says which namespaces hold articles.
         *
         * @param numbers one to 50 of them; by default 0 alone
         * @return this builder
         */
        public Builder namespaces(Set<Integer> numbers) {
            Checks.that(
                    !numbers.isEmpty() && numbers.size() <= Parameters.MAX_VALUES, "Name 1 to 50 article namespaces");
            numbers.forEach(number -> Checks.notNegative(number, "a namespace's number"));
            this.namespaces = ArticleSpaces.of(numbers);
            return this;
        }

        /**
         * Counts only the links in an article's own wikitext, and none from a template, a reference or a gallery. The
         * source then reads pages' text, which takes more requests and far longer replies. By default every link that the
         * wiki records counts, since a player may click any.
         *
         * <p>A request reads the text of up to 50 articles, even with high limits. A step forward reads the pages' text,
         * and then resolves the titles in it. A step backward lists the recorded backlinks, and then reads their text.
         * Replies of text may be slow enough to cause {@link #restAfterSlowRequest}; that has not been tried on Wikimedia.
         *
         * @return this builder
         */
        public Builder prose() {
            this.prose = true;
            return this;
        }

        /**
         * Sends an OAuth 2 access token with each request, and keeps the cookies that come back.
         *
         * @param token the token, which never appears in a log or a message
         * @return this builder
         */
        public Builder bearerToken(String token) {
            Checks.that(token.matches("[!-~]+"), "The token must be ASCII, without spaces or line breaks");
            this.bearerToken = token;
            return this;
        }

        /**
         * Sends HTTP Basic credentials with each request, for a web server that guards the wiki. They go with a bot
         * password, but not with a bearer token, which needs the same header. Only HTTPS hides them on the way.
         *
         * @param user the name, without a colon
         * @param password its password, which never appears in a log or a message
         * @return this builder
         */
        public Builder basicAuth(String user, String password) {
            Checks.that(!user.isEmpty() && !user.contains(":"), "HTTP Basic needs a user's name, without a colon");
            this.basicAuth = new Login(user, requireNonNull(password, "password"));
            return this;
        }

        /**
         * Logs in before the first request, and again whenever the session has ended.
         *
         * @param user the name from the wiki's page Special:BotPasswords, in the form {@code User@bot}
         * @param password its password, which never appears in a log or a message
         * @return this builder
         */
        public Builder botPassword(String user, String password) {
            Checks.that(!user.isBlank() && !password.isEmpty(), "A bot password needs both the user and the password");
            this.botPassword = new Login(user, password);
            return this;
        }

        /**
         * Makes the source.
         *
         * @return the source
         * @throws IllegalArgumentException if a Wikimedia host has no contact, or a bearer token was given with
         *     other credentials
         */
        public HttpWikiDataSource build() {
            Credentials credentials = new Credentials(bearerToken, basicAuth, botPassword);
            String userAgent = UserAgent.of(api, contact);
            if (contact != null && UserAgent.isUnrecognised(api, contact)) {
                LOG.warn(
                        "Wikimedia will not recognise the contact {}, and allows 10 requests a minute, not 200. Give a URL,"
                                + " an e-mail address at a domain such as example.org, or User:Name in letters and digits.",
                        Titles.quote(contact));
            }
            Throttle throttle = pace.throttle(rateLimiter, UserAgent.isWikimedia(api) ? contact : null);
            Transport transport = new Transport(api, httpClient, userAgent, credentials, timeout, maxReplyBytes);
            Retrier retrier =
                    new Retrier(api, throttle, pace.restAfterSlowRequest(), retries, retryDelay, waitsOutRateLimits);
            ApiClient client = new ApiClient(
                    transport, retrier, new ResponseChecker(api, credentials), botPassword, maxLagSeconds);
            return new HttpSource(client, namespaces, api, pace.concurrency(), prose);
        }
    }
}
