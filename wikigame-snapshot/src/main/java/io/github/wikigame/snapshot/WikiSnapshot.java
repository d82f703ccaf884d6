package io.github.wikigame.snapshot;

import io.github.wikigame.GameRequest;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;

/**
 * A wiki as it was on one day, in a memory-mapped file. Safe for any number of games and threads. Typed titles may be
 * redirects, pasted addresses, percent-encoded, or start with a small letter.
 *
 * <p>Replace the file only by renaming another over it, as an import does. A method that runs into damage throws
 * {@link WikiSourceException}, but only {@link #verify()} finds all damage.
 */
public sealed interface WikiSnapshot extends WikiDataSource, AutoCloseable permits Snapshot {
    /**
     * Opens a file, in the same time and heap at any size.
     *
     * @param file what an import wrote
     * @return the snapshot
     * @throws WikiSourceException if the file is missing, cut short, no snapshot, or of a newer format
     */
    static WikiSnapshot open(Path file) {
        return new Snapshot(SnapshotFile.open(file));
    }

    /** {@return the wiki's name, such as {@code enwiki}} */
    String wiki();

    /** {@return the day of the dump} */
    LocalDate date();

    /** {@return the number of articles, without redirects} */
    int articleCount();

    /** {@return the number of pairs of articles that are one click apart} */
    long linkCount();

    /**
     * Reads the whole file and checks it against its checksums. Do this once after copying it.
     *
     * @throws WikiSourceException if it is damaged
     */
    void verify();

    /**
     * Completes a title that somebody is typing. Case matters, except for the first letter.
     *
     * @param prefix the beginning of a title
     * @param limit the most titles to return, zero or more
     * @return titles of articles and redirects, the best linked first; of very many, only the first 10,000 are ranked
     */
    List<String> suggest(String prefix, int limit);

    /**
     * Measures the clicks from one article to all.
     *
     * @param title the article, as typed
     * @return the table, which takes one byte an article
     * @throws PageNotFoundException if there is no such article
     */
    Distances distancesFrom(String title);

    /**
     * Measures the clicks from all articles to one.
     *
     * @param title the article, as typed
     * @return the table, which takes one byte an article
     * @throws PageNotFoundException if there is no such article
     */
    Distances distancesTo(String title);

    /**
     * Picks a random pair of articles at an exact distance. The same arguments give the same pair from the same file.
     *
     * @param clicks the length of their shortest path, one or more
     * @param minBacklinks the fewest articles that must link to each of the two, zero or more; raise it for well-known pages
     * @param seed any number
     * @return the game, or empty if no such pair turned up; the search is bounded, so on a large wiki a rare one may exist
     */
    Optional<GameRequest> puzzle(int clicks, int minBacklinks, long seed);

    /**
     * Refuses further use. Searches that are running finish, and the file is unmapped when the snapshot is collected.
     * Closing twice does nothing.
     */
    @Override
    void close();

    /** The clicks between one article and every other. Immutable. Only wikigame implements this interface. */
    interface Distances {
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
    }
}
