package io.github.wikigame;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * Finds the fewest clicks between two articles. A game is immutable, safe for any number of threads, and owns nothing
 * that needs closing. Only wikigame implements this interface, so it may gain methods.
 *
 * <p>Every method fails with {@link InvalidTitleException} or {@link PageNotFoundException} for a title that names no
 * article, and with {@link WikiSourceException} when the source fails. Interrupting a method that waits stops the
 * fetching, keeps the thread's interrupt flag, and throws {@link CancellationException}.
 */
public interface WikiGame {
    /**
     * Finds a shortest path, within the game's default limits. Which of several is unspecified.
     *
     * @param startPageTitle the first article, as typed
     * @param endPageTitle the last article, as typed
     * @param maxDepth the most clicks in the whole path, zero or more
     * @return the articles' own titles from start to end, or an empty list if no path is that short
     * @throws SearchLimitException if a limit was reached before the answer was known
     */
    List<String> play(String startPageTitle, String endPageTitle, int maxDepth);

    /**
     * Does what {@link #play} does, and holds no thread while it waits.
     *
     * @param startPageTitle the first article, as typed
     * @param endPageTitle the last article, as typed
     * @param maxDepth the most clicks in the whole path, zero or more
     * @return the path; cancelling this future stops the fetching
     */
    CompletableFuture<List<String>> playAsync(String startPageTitle, String endPageTitle, int maxDepth);

    /**
     * Finds a shortest path and says what it cost. A limit that is reached is a result here, not an exception.
     *
     * @param request the two articles, and any limits that differ from the game's defaults
     * @return how the game ended
     */
    GameResult solve(GameRequest request);

    /**
     * Does what {@link #solve} does, and holds no thread while it waits.
     *
     * @param request the two articles, and any limits that differ from the game's defaults
     * @return how the game ended; cancelling this future stops the fetching
     */
    CompletableFuture<GameResult> solveAsync(GameRequest request);

    /**
     * Finds every shortest path. The work follows the number of pages on them, not the number of paths.
     *
     * @param request the two articles, and any limits that differ from the game's defaults
     * @return all of them, which is none if no path is within the depth
     * @throws SearchLimitException if a limit was reached before all were known
     */
    ShortestPaths shortestPaths(GameRequest request);

    /**
     * Lists the shortest paths and those a little longer, the shorter first. None passes a page twice. Each is searched for
     * only when the stream reaches it, which takes up to one game, with the request's limits, for each click of the path
     * before.
     *
     * @param request the two articles, whose depth bounds the paths too
     * @param extraClicks how many clicks longer than the shortest a path may be, zero or more
     * @return the paths; reading it throws what {@link #play} does
     * @throws UnsupportedOperationException if the rules require pages
     */
    Stream<List<String>> pathsWithin(GameRequest request, int extraClicks);

    /**
     * Finds the entries of some rules that ban nothing, such as pages deleted since a list was made.
     *
     * @param rules any rules, such as the game's own
     * @return the listed titles that name no article, as typed, and then each empty category as "Category:" and its name; if the
     *     wiki that confirms a snapshot fails, those that the snapshot lacks
     * @throws SearchLimitException if the game's default limits were reached
     */
    List<String> missingBans(Rules rules);

    /**
     * Says which link to click for each hop of any path, within the game's default limits and whatever its rules. The API
     * tells all that a {@link Hop} holds, a database the title as linked, and any other source only that the link exists. A
     * game that confirms its answers asks its live source.
     *
     * <p>Up to 50 pages take two requests or statements. The API takes more if a template links through a redirect, a hop is
     * no link, a title may be in another namespace, or a reply is full. Of several links, the first in the prose is chosen. A
     * source of prose links explains links in templates and references too.
     *
     * @param path the articles in order, as typed
     * @return a hop for each click, so none for fewer than two titles
     * @throws WikiGameException if a page has no link to the next
     * @throws SearchLimitException if a limit was reached
     */
    List<Hop> explain(List<String> path);

    /**
     * Offers articles for a text that somebody is typing, within the game's default limits and whatever its rules. A snapshot
     * searches the words of titles, or in format 1 their beginnings. The API asks the wiki's own search box, and a
     * database matches the beginnings of articles' own titles. Both also find titles that start with the text in another case.
     *
     * @param text up to 255 characters; a blank one finds nothing
     * @param limit the most titles to return, from 0 to 200
     * @return titles that a game accepts, the best first where the source ranks them
     * @throws UnsupportedOperationException if the source is one of your own
     * @throws SearchLimitException if a limit was reached
     */
    List<String> suggest(String text, int limit);

    /**
     * Lets a referee, or a copy with another listener, be made from a game behind a proxy. Their work does not pass through
     * the proxy. A decorator that you write should pass this call on, as a proxy does.
     *
     * @return a game that plays as this one does, with no proxy or decorator around it
     */
    default WikiGame unwrap() {
        return this;
    }
}
