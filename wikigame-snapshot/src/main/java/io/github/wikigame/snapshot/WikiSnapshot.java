package io.github.wikigame.snapshot;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.GameRequest;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Json;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.format.WikiVersion;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;

/**
 * A wiki as it was on one day, in a memory-mapped file. Safe for any number of games and threads. Typed titles may be
 * redirects, pasted addresses, percent-encoded, or start with a small letter.
 *
 * <p>Interrupting a method that works for long cancels it, with {@link CancellationException}.
 *
 * <p>Replace the file only by renaming another over it, as an import does.
 *
 * <p>A link from a page to itself is in no list or count, but a referee accepts it. A file of format 1 does not record
 * such links, so there a referee accepts a click on any redirect to the same page.
 *
 * <p>Only wikigame implements this interface, so it may gain methods.
 */
public interface WikiSnapshot extends WikiDataSource, AutoCloseable {
    /**
     * Opens a file, and checks all of it against its checksums, on all cores. It takes the same heap at any size.
     *
     * @param file what an import wrote
     * @return the snapshot
     * @throws WikiSourceException if the file is missing, cut short, damaged, no snapshot, or of a newer format
     */
    static WikiSnapshot open(Path file) {
        return new Snapshot(SnapshotFile.open(file));
    }

    /**
     * Opens a file in the same time at any size, by checking only its header and its length. Other damage can then give a
     * wrong answer. A repository still checks such a snapshot before it swaps it in for another.
     *
     * @param file what an import wrote
     * @return the snapshot
     * @throws WikiSourceException if the file is missing, cut short, no snapshot, or of a newer format
     */
    static WikiSnapshot openUnverified(Path file) {
        return new Snapshot(SnapshotFile.openUnverified(file));
    }

    /**
     * Builds a small snapshot in memory, as for a test. It takes what {@link SnapshotImporter#importLinks} does, and uses no
     * disk.
     *
     * @param wiki a name for the graph, of at most 255 bytes
     * @param date the day that it is of
     * @param content is called once, on this thread, to add the pages and links in any order
     * @return the snapshot
     * @throws WikiGameException if it would take over 1 GiB
     */
    static WikiSnapshot inMemory(String wiki, LocalDate date, Consumer<SnapshotImporter.LinkList> content) {
        return new Snapshot(SnapshotImporter.inMemory(new WikiVersion(wiki, date), content));
    }

    /**
     * Builds the bundled sample, to try things on. It is a small invented wiki, model-written, with titles such as Otter and Moon.
     *
     * @return the snapshot, in memory
     */
    static WikiSnapshot sample() {
        return SampleWiki.open();
    }

    /**
     * Takes hold of the snapshot that a game on a source would use now. It stays open, even if a repository swaps in another,
     * until you close it, and closing it leaves the source open. It shares the source's memory, so take one for each use.
     *
     * @param source a snapshot, or a repository or any of wikigame's wrappers around one
     * @return the snapshot, which you must close
     * @throws IllegalArgumentException if a game on the source would not use a snapshot now
     * @throws IllegalStateException if the source is closed
     */
    static WikiSnapshot in(WikiDataSource source) {
        return Snapshot.in(source);
    }

    /** {@return the wiki's name, such as {@code enwiki}} */
    String wiki();

    /** {@return the moment up to which every change to the wiki is in the file; where only a day is known, its start} */
    Instant time();

    /** {@return whether it holds only the links in the prose of pages, as one made from an XML dump does} */
    boolean isProse();

    /**
     * Names the wiki's main page. Only a crawl through the API and an XML dump tell it, and an update keeps what they told.
     *
     * @return its title, which may be a redirect or no article of this snapshot; empty if the file does not record it
     */
    Optional<String> mainPage();

    /**
     * Says where the wiki's pages are. A crawl through the API, an XML dump and an SQL dump from Wikimedia's own servers tell
     * it, and an update keeps what they told. It is never guessed from the wiki's name.
     *
     * @return the HTTP or HTTPS address that a title is added to; empty if the file does not record it
     */
    Optional<URI> articleBase();

    /** {@return the number of articles, without redirects} */
    int articleCount();

    /** {@return the number of pairs of articles that are one click apart} */
    long linkCount();

    /**
     * Reads the whole file and checks it against its checksums. {@link #open} has done this once.
     *
     * @throws WikiSourceException if it is damaged
     */
    void verify();

    /**
     * Counts one article's links, in the same time for any.
     *
     * @param title the article, as typed
     * @return its own title and its counts
     * @throws PageNotFoundException if there is no such article
     */
    Article article(String title);

    /** {@return every article, read as the stream goes, with the well linked early and in the same order each time} */
    Stream<Article> articles();

    /**
     * Lists one article's links by number, for work on the whole graph that titles would slow down. An article's number is
     * its index in {@link #articles()}, and holds only for this file.
     *
     * @param article the number of the article
     * @return the numbers of the articles that it links to, ascending, without repeats or itself, in a new array
     * @throws IndexOutOfBoundsException if no article has that number
     */
    int[] linksOf(int article);

    /**
     * Finds the articles with the most backlinks.
     *
     * @param limit how many, zero or more
     * @return them, the most linked first, and equals in the order of their titles
     */
    List<Article> mostLinked(int limit);

    /**
     * Reports how well the wiki is linked, and which links to add. The cost grows as the wiki does, and it holds all titles.
     *
     * @param from where readers begin, as typed, such as the {@link #mainPage()}
     * @param mostLinked how many of the most linked articles to list, zero or more
     * @return the report
     * @throws PageNotFoundException if there is no such article
     */
    LinkReport report(String from, int mostLinked);

    /**
     * Goes through every click, those of one article together.
     *
     * @param action takes the titles of the article that has the link, and of the one that it leads to
     */
    void forEachLink(BiConsumer<String, String> action);

    /**
     * Completes a title that somebody is typing. Case matters, except for the first letter.
     *
     * @param prefix the beginning of a title
     * @param limit the most titles to return, zero or more
     * @return titles of articles and redirects: any that equal the prefix in whatever case, and then the best linked
     */
    List<String> suggest(String prefix, int limit);

    /**
     * Finds articles by what somebody types into a search box. Each typed word must start a word of one title, the
     * article's own or a redirect's, in any order. Case, accents and punctuation do not matter. If nothing matches, one typo
     * is forgiven in one word of four or more letters: a letter too many, missing, wrong, or swapped with the next.
     *
     * <p>It is slowest for several common beginnings that few titles have together, since it reads every title that has the
     * rarest of them.
     *
     * @param text up to 1,024 characters; without a letter or a digit it finds only a title that equals it
     * @param limit the most articles to return, zero or more
     * @return their own titles, each once: first those with a title that equals the text in whatever case, then the most
     *     linked, and equals in the order of their titles
     * @throws WikiSourceException if the file is of format 1, which has no index of words
     */
    List<String> search(String text, int limit);

    /**
     * Measures the clicks from one article to all.
     *
     * @param title the article, as typed
     * @return the table, which takes one byte an article
     * @throws PageNotFoundException if there is no such article
     */
    default Distances distancesFrom(String title) {
        return distancesFrom(title, Rules.none());
    }

    /**
     * Does what {@link #distancesFrom(String)} does, under rules. As in a game, a path may start or end at a banned
     * page, but not pass through one.
     *
     * @param title the article, as typed
     * @param rules the bans
     * @return the table
     * @throws UnsupportedOperationException if the rules require a page, or ban what this file cannot tell
     */
    default Distances distancesFrom(String title, Rules rules) {
        return distancesFromEach(List.of(title), rules).get(0);
    }

    /**
     * Measures the clicks from all articles to one.
     *
     * @param title the article, as typed
     * @return the table, which takes one byte an article
     * @throws PageNotFoundException if there is no such article
     */
    default Distances distancesTo(String title) {
        return distancesTo(title, Rules.none());
    }

    /**
     * Does what {@link #distancesTo(String)} does, under rules. As in a game, a path may start or end at a banned
     * page, but not pass through one.
     *
     * @param title the article, as typed
     * @param rules the bans
     * @return the table
     * @throws UnsupportedOperationException if the rules require a page, or ban what this file cannot tell
     */
    default Distances distancesTo(String title, Rules rules) {
        return distancesToEach(List.of(title), rules).get(0);
    }

    /**
     * Does what {@link #distancesFrom(String)} does for many articles, on all cores and in less time a table. Beside
     * the tables, it needs up to about 40 bytes an article while it runs.
     *
     * @param titles the articles, as typed
     * @return their tables, in the same order
     * @throws PageNotFoundException if a title names no article
     */
    default List<Distances> distancesFromEach(List<String> titles) {
        return distancesFromEach(titles, Rules.none());
    }

    /**
     * Does what {@link #distancesFromEach(List)} does, under rules.
     *
     * @param titles the articles, as typed
     * @param rules the bans
     * @return their tables, in the same order
     * @throws UnsupportedOperationException if the rules require a page, or ban what this file cannot tell
     */
    List<Distances> distancesFromEach(List<String> titles, Rules rules);

    /**
     * Does what {@link #distancesTo(String)} does for many articles, on all cores and in less time a table.
     *
     * @param titles the articles, as typed
     * @return their tables, in the same order
     * @throws PageNotFoundException if a title names no article
     */
    default List<Distances> distancesToEach(List<String> titles) {
        return distancesToEach(titles, Rules.none());
    }

    /**
     * Does what {@link #distancesToEach(List)} does, under rules.
     *
     * @param titles the articles, as typed
     * @param rules the bans
     * @return their tables, in the same order
     * @throws UnsupportedOperationException if the rules require a page, or ban what this file cannot tell
     */
    List<Distances> distancesToEach(List<String> titles, Rules rules);

    /**
     * Measures the clicks from each of many articles to each of many others, on all cores, and keeps no table. It searches
     * from the shorter list, and needs up to about 40 bytes an article while it runs.
     *
     * @param starts the articles to start from, as typed
     * @param goals the articles to reach, as typed
     * @return at {@code [i][j]}, the clicks from start {@code i} to goal {@code j}, or -1 if there is no path
     * @throws PageNotFoundException if a title names no article
     */
    default int[][] distancesBetween(List<String> starts, List<String> goals) {
        return distancesBetween(starts, goals, Rules.none());
    }

    /**
     * Does what {@link #distancesBetween(List, List)} does, under rules.
     *
     * @param starts the articles to start from, as typed
     * @param goals the articles to reach, as typed
     * @param rules the bans
     * @return the clicks from each start to each goal, or -1 if the rules allow no path
     * @throws UnsupportedOperationException if the rules require a page, or ban what this file cannot tell
     */
    int[][] distancesBetween(List<String> starts, List<String> goals, Rules rules);

    /**
     * Lists, lazily and in random order, every pair of articles that is an exact distance apart under some rules. No pair
     * comes twice, and neither end is banned or required. The file and the arguments decide the order; timing never does.
     *
     * <p>The goal is uniform among the articles that are the goal of any such pair, and none comes again until all have had
     * their turn. The start is uniform among those of that goal's remaining starts that the stream has used least. So pairs
     * are not equally likely: if they were, a few remote goals would fill the stream.
     *
     * <p>The stream ends only when no pair is left. If time runs out first, it throws {@link PuzzleTimeoutException}. Read it
     * before this snapshot is closed. It holds up to 60 bytes an article, and remembers the pairs that it gave.
     *
     * @param clicks the length of the shortest path that keeps the rules, one or more
     * @param minBacklinks the fewest articles that must link to each end, zero or more; raise it for well-known pages
     * @param rules what is banned and required; each request carries them
     * @param seed any number
     * @param timeLimit for finding each puzzle; it is checked between the levels of a search
     * @return the games
     * @throws PageNotFoundException if a required page does not exist
     * @throws UnsupportedOperationException if the rules ban what this file cannot tell
     */
    Stream<GameRequest> puzzles(int clicks, int minBacklinks, Rules rules, long seed, Duration timeLimit);

    /**
     * Refuses further use. Searches that are running finish and tables go on working; the file is released after the last.
     * Closing twice does nothing.
     */
    @Override
    void close();

    /** An article and its counts. Immutable, and equal to one with the same title and counts. Only wikigame implements this interface. */
    interface Article {
        /** {@return its own title} */
        String title();

        /** {@return the number of articles that it links to, which is zero for a dead end} */
        int linkCount();

        /** {@return the number of articles that link to it, which is zero for an orphan} */
        int backlinkCount();

        @JsonValue
        private Map<String, Object> jsonFields() {
            return new Json()
                    .put("title", title())
                    .put("linkCount", linkCount())
                    .put("backlinkCount", backlinkCount())
                    .toMap();
        }
    }

    /**
     * The clicks between one article and every other. It outlives its snapshot, and holds the file until it is closed or
     * collected. It takes one byte an article, or five if it goes past 253 clicks. Safe for any number of threads. Only
     * wikigame implements this interface.
     */
    interface Distances extends AutoCloseable {
        /**
         * Looks up one article.
         *
         * @param title the article, as typed
         * @return its clicks, or empty if no path joins the two
         * @throws PageNotFoundException if there is no such article
         */
        OptionalInt clicks(String title);

        /** {@return at index {@code n}, the number of articles at {@code n} clicks; index 0 counts the article itself} */
        List<Integer> histogram();

        /** {@return the number of articles that no path joins to it} */
        int unreachable();

        /**
         * Goes through the articles that a path joins to it, the best linked first.
         *
         * @param action takes each title and its clicks
         */
        void forEach(ObjIntConsumer<String> action);

        /** Lets go of the file, so that titles can no longer be looked up. Closing twice does nothing. */
        @Override
        void close();
    }
}
