package io.github.wikigame.internal;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A question about links. The search asks the three kinds here. A source that cannot answer in one round trip names
 * {@linkplain Reply#followUps() follow-ups}, which may be of kinds that only it knows.
 */
public interface Query extends Question<Reply> {
    @Override
    default Reply ask(LinkReader reader, Call call) {
        return reader.read(this, call);
    }

    /**
     * Asks for all links from, or to, some articles.
     *
     * @param lookAhead going forward, also asks which of the pages reached link to these names; each name is a title as
     *     it would be linked, and maps to the article that it stands for
     */
    record Expand(Direction direction, List<String> titles, Map<String, String> lookAhead) implements Query {
        /** Asks without looking ahead. */
        public Expand(Direction direction, List<String> titles) {
            this(direction, titles, Map.of());
        }
    }

    /** Asks for all links from some articles to some others. */
    record Between(List<String> titles, List<String> targets) implements Query {}

    /** Asks which of some links can still be clicked. The reply may hold other links too. */
    record Confirm(List<Link> links) implements Query {
        @Override
        public List<String> titles() {
            return links.stream()
                    .flatMap(link -> Stream.of(link.from(), link.to()))
                    .distinct()
                    .toList();
        }

        /** Lists the pages that the links are on. */
        public List<String> sources() {
            return links.stream().map(Link::from).distinct().toList();
        }

        /** Lists the pages that the links lead to. */
        public List<String> targets() {
            return links.stream().map(Link::to).distinct().toList();
        }
    }
}
