package io.github.wikigame;

import java.math.BigInteger;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;

/**
 * Every shortest path between two articles, held as a layered graph. Immutable, and complete: no method calls the
 * source. Only wikigame implements this interface, so it may gain methods.
 */
public interface ShortestPaths {
    /** {@return the exact number of paths, which is zero if there is none within the depth} */
    BigInteger count();

    /** {@return the paths in the order of their titles, each built only when the stream reaches it} */
    Stream<List<String>> stream();

    /**
     * Lists the articles on the paths.
     *
     * @return at index {@code n}, the sorted titles of those {@code n} clicks from the start; empty if there is no path
     */
    List<List<String>> layers();

    /**
     * Lists the links that the paths take from one article.
     *
     * @param title a title from {@link #layers()}
     * @return sorted titles of the next layer; empty for the end, and for an article on no path
     */
    List<String> linksFrom(String title);

    /**
     * Draws the graph as a self-contained SVG image. A large layer shows its busiest articles and says how many are
     * left out.
     *
     * @return the image, in which titles are not links
     */
    String toSvg();

    /**
     * Draws the graph as {@link #toSvg()} does, with each article linked to the wiki.
     *
     * @param articleBase the HTTP or HTTPS address that a title is added to, such as {@code https://en.wikipedia.org/wiki/}
     * @return the image
     */
    String toSvg(URI articleBase);

    /** {@return the graph in Graphviz's DOT language, with the same articles as the image} */
    String toDot();

    /** {@return what the search used} */
    Cost cost();

    /** {@return where the paths came from, and so what they guarantee} */
    Provenance provenance();
}
