package io.github.wikigame.internal.question;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The answer to {@link Question.Expand}.
 *
 * @param links clicks from, or to, the titles
 * @param reached articles that one of the titles links to, where the source cannot tell which; each with the redirects
 *     by which it may have been linked
 * @param onward clicks from articles reached to the articles of the look-ahead
 * @param redirects those to the titles, where the source had to find them anyway; their follow-ups are among this reply's
 * @param finished going backward, names whose backlinks have now all been told, if the source reads them apart
 */
public record Neighbours(
        List<Link> links,
        Map<String, List<String>> reached,
        List<Link> onward,
        Redirects redirects,
        Set<String> finished,
        List<Question<Neighbours>> followUps)
        implements Reply<Neighbours> {
    /** Nothing, and nothing more to ask. */
    public static final Neighbours NONE = new Neighbours(List.of(), List.of());

    /** A reply that finishes no name ahead of its page. */
    public Neighbours(
            List<Link> links,
            Map<String, List<String>> reached,
            List<Link> onward,
            Redirects redirects,
            List<Question<Neighbours>> followUps) {
        this(links, reached, onward, redirects, Set.of(), followUps);
    }

    /** A reply of plain links. */
    public Neighbours(List<Link> links, List<Question<Neighbours>> followUps) {
        this(links, Map.of(), List.of(), Redirects.UNKNOWN, followUps);
    }

    @Override
    public int weight() {
        return links.size() + reached.size() + onward.size() + redirects.weight() + finished.size();
    }
}
