package io.github.wikigame.internal;

import java.util.List;

/**
 * Part of the answer to a {@link Query}. All that it holds is true, but it rules nothing out until its follow-ups, and
 * theirs, have been read too. Replies may repeat each other.
 *
 * @param links clicks that were asked for
 * @param reached articles that one of the query's titles links to, where the source cannot tell which
 * @param onward clicks from articles reached to the articles of the look-ahead
 * @param gone titles of a {@link Query.Confirm} that are known to be no articles
 * @param followUps what is left to ask
 */
public record Reply(List<Link> links, List<String> reached, List<Link> onward, List<String> gone, List<Query> followUps)
        implements Question.Answer {

    /** Nothing, and nothing more to ask. */
    public static final Reply EMPTY = new Reply(List.of(), List.of());

    /** A reply of plain links. */
    public Reply(List<Link> links, List<Query> followUps) {
        this(links, List.of(), List.of(), List.of(), followUps);
    }

    @Override
    public int weight() {
        return links.size() + reached.size() + onward.size() + gone.size();
    }
}
