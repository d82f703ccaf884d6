package io.github.wikigame;

import io.github.wikigame.internal.title.Titles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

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
     * Does what {@link #getLinksByTitle} does for many articles. Override this if one call for all is cheaper than one for
     * each; games then ask for a level in batches, and count each batch as one call.
     *
     * @param titles one to {@link #maxTitlesPerCall()} articles
     * @return each one's whole list; a title that is left out names no article, and one that was not asked for is ignored
     * @throws WikiSourceException if any list could not be read to its end
     */
    default Map<String, List<String>> getLinksByTitles(Set<String> titles) {
        return each(titles, this::getLinksByTitle);
    }

    /**
     * Does what {@link #getLinksByTitles} does, for backlinks.
     *
     * @param titles one to {@link #maxTitlesPerCall()} articles
     * @return each one's whole list; a title that is left out names no article, and one that was not asked for is ignored
     * @throws WikiSourceException if any list could not be read to its end
     */
    default Map<String, List<String>> getBacklinksByTitles(Set<String> titles) {
        return each(titles, this::getBacklinksByTitle);
    }

    /**
     * Does what {@link #resolve} does for many titles, and may be overridden as {@link #getLinksByTitles} may.
     *
     * @param titles one to {@link #maxTitlesPerCall()} of them, exactly as typed
     * @return the article of each title that names one
     * @throws InvalidTitleException if no article can have one of the titles
     * @throws WikiSourceException if the source could not tell
     */
    default Map<String, String> resolveAll(Set<String> titles) {
        return each(titles, title -> resolve(title).orElseThrow(() -> new PageNotFoundException(title)));
    }

    /** {@return the most titles that a game gives to a method for many titles, if you override one; 50 by default} */
    default int maxTitlesPerCall() {
        return 50;
    }

    /**
     * Reaches the source behind a proxy, as JDBC's {@code Wrapper.unwrap} does. Games ask one of wikigame's sources directly,
     * so a proxy of it costs nothing, and sees only this call. A source of your own is called through its proxy.
     *
     * <p>Do not override this in a decorator that must see or change the links. It then counts as a source of your own.
     *
     * @param <T> the type
     * @param type what is wanted, such as {@code HttpWikiDataSource.class}
     * @return this source, without any proxy around it, if it has that type
     */
    default <T> Optional<T> unwrap(Class<T> type) {
        return type.isInstance(this) ? Optional.of(type.cast(this)) : Optional.empty();
    }

    private static <T> Map<String, T> each(Set<String> titles, Function<String, T> answer) {
        Map<String, T> answers = new HashMap<>();
        for (String title : titles) {
            try {
                answers.put(title, answer.apply(title));
            } catch (PageNotFoundException e) {
                answers.remove(title);
            }
        }
        return answers;
    }

    /**
     * Guesses, without asking a wiki, which title a typed one means. It removes the rest of an address, %-escapes, a
     * section, underscores and stray spaces, and capitalises the first letter as in English. A game needs none of this,
     * and follows the wiki's own rule, by which "iz" may be "İz".
     *
     * @param typed what a person typed or pasted
     * @return the title that it most likely means
     * @throws InvalidTitleException if no article can have that title
     */
    static String cleanTitle(String typed) {
        return Titles.capitalised(Titles.clean(typed));
    }
}
