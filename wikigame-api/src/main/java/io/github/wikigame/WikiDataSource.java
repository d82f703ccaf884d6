package io.github.wikigame;

import io.github.wikigame.internal.title.Titles;
import java.util.List;
import java.util.Optional;

/**
 * The links of a wiki. Implement the two list methods to play on your own graph.
 *
 * <p>Methods are called from many threads at once, and may block. A game that no longer needs an answer interrupts the
 * thread that waits for it.
 */
public interface WikiDataSource {
    /**
     * Lists the articles that one click leads to.
     *
     * @param title the article that holds the links
     * @return the whole list in any order, with redirects resolved and without red links; empty for a dead end
     * @throws PageNotFoundException if there is no such article
     * @throws WikiSourceException if the list could not be read to its end
     */
    List<String> getLinksByTitle(String title);

    /**
     * Lists the articles from which one click leads here, directly or through a redirect. This must be the exact
     * reverse of {@link #getLinksByTitle}. One-way games never call it.
     *
     * @param title the article that is linked to
     * @return the whole list in any order; empty for an orphan
     * @throws PageNotFoundException if there is no such article
     * @throws WikiSourceException if the list could not be read to its end
     */
    List<String> getBacklinksByTitle(String title);

    /**
     * Finds the article that a typed title stands for. By default that is the title itself.
     *
     * @param title exactly what the player typed
     * @return the title as the two lists spell it, or empty if it names no article
     * @throws InvalidTitleException if no article can have this title
     * @throws WikiSourceException if the source could not tell
     */
    default Optional<String> resolve(String title) {
        return Optional.of(title);
    }

    /**
     * Guesses, without asking a wiki, which title a typed one means. It removes the rest of an address, %-escapes, a
     * section, underscores and stray spaces, and capitalises the first letter.
     *
     * @param typed what a person typed or pasted
     * @return the title that it most likely means
     * @throws InvalidTitleException if no article can have that title
     */
    static String cleanTitle(String typed) {
        return Titles.capitalised(Titles.clean(typed));
    }
}
