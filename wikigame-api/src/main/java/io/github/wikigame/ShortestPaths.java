package io.github.wikigame;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.internal.Json;
import java.math.BigInteger;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Every shortest path between two articles, held as a layered graph. Immutable, and complete: no method calls the
 * source. Two are equal if their paths and provenances are, whatever they cost. Jackson writes it as its {@link #toJson()}.
 * Only wikigame implements this interface, so it may gain methods.
 */
public interface ShortestPaths {
    /** {@return the exact number of paths, which is zero if there is none within the depth} */
    BigInteger count();

    /** {@return the paths in the order of their titles, so the same from every source, each built only when the stream reaches it} */
    Stream<List<String>> stream();

    /**
     * Draws one path, each with the same chance.
     *
     * @param random the same seed gives the same path from every source
     * @return the path, or an empty list if there is none
     */
    List<String> random(Random random);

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
     * @return sorted titles of the next layer; empty for the end, and for an article on no path; for one that
     *     required pages put in several layers, those after each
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

    /**
     * Draws the graph as {@link #toSvg()} does, with a player's route marked. The route keeps to the middle, and only its
     * first 100 clicks are drawn.
     *
     * @param route the articles' own titles, as in a verdict's trail; {@code "<"} goes back a page, which is drawn as a broken line
     * @return the image
     */
    String toSvg(List<String> route);

    /**
     * Draws the graph with both links to the wiki and a player's route.
     *
     * @param articleBase as for {@link #toSvg(URI)}
     * @param route as for {@link #toSvg(List)}
     * @return the image
     */
    String toSvg(URI articleBase, List<String> route);

    /** {@return what {@link GameResult#toJson()} gives for the first path, with {@code count} as a decimal string} */
    default String toJson() {
        return json().toString();
    }

    @JsonValue
    private Map<String, Object> jsonFields() {
        return json().toMap();
    }

    private Json json() {
        Json json = layers().isEmpty()
                ? Json.outcome("no-path")
                : Json.outcome("found")
                        .put("clicks", layers().size() - 1)
                        .put("path", stream().findFirst());
        return json.put("count", count().toString()).with(provenance(), cost());
    }

    /** {@return the graph in Graphviz's DOT language, with the same articles as the image} */
    String toDot();

    /** {@return what the search used} */
    Cost cost();

    /** {@return where the paths came from, and so what they guarantee} */
    Provenance provenance();
}
