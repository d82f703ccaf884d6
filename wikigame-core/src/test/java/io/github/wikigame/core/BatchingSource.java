package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.Call;
import io.github.wikigame.internal.Direction;
import io.github.wikigame.internal.Link;
import io.github.wikigame.internal.Lookup;
import io.github.wikigame.internal.Query;
import io.github.wikigame.internal.ReaderSource;
import io.github.wikigame.internal.Reply;
import io.github.wikigame.internal.Resolution;
import io.github.wikigame.testkit.TestWiki;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** A source with all the fast ways, whose replies are so short that every kind of follow-up and hub occurs. */
final class BatchingSource extends ReaderSource {
    final AtomicInteger calls = new AtomicInteger();

    private final TestWiki wiki;
    private final WikiDataSource lists;
    private final Abilities abilities;
    private final int rowsPerReply;

    BatchingSource(TestWiki wiki, Abilities abilities, int rowsPerReply) {
        this.wiki = wiki;
        this.lists = wiki.asSource();
        this.abilities = abilities;
        this.rowsPerReply = rowsPerReply;
    }

    @Override
    public Abilities abilities() {
        return abilities;
    }

    @Override
    public Resolution resolve(Lookup lookup, Call call) {
        calls.incrementAndGet();
        Map<String, String> articles = new HashMap<>();
        for (String typed : lookup.titles()) {
            wiki.articleFor(typed).ifPresent(article -> articles.put(typed, article));
            if (lookup.required() && !articles.containsKey(typed)) {
                throw new PageNotFoundException(typed);
            }
        }
        if (lookup.goal() == null) {
            return new Resolution(articles);
        }
        String goal = articles.get(lookup.goal());
        List<String> aliases = wiki.redirects().keySet().stream()
                .filter(alias -> wiki.articleFor(alias).equals(Optional.of(goal)))
                .toList();
        List<String> backlinks = lists.getBacklinksByTitle(goal);
        return new Resolution(
                articles,
                new Resolution.HeadStart(
                        aliases,
                        true,
                        backlinks.stream().limit(rowsPerReply).toList(),
                        backlinks.size() <= rowsPerReply));
    }

    @Override
    public Reply read(Query query, Call call) {
        calls.incrementAndGet();
        assertThat(query.titles()).hasSizeBetween(1, Math.max(2, abilities.batchSize()));
        Rest rest = query instanceof Rest more ? more : new Rest(query, 0);
        List<Link> all = linksFor(rest.query());
        int end = Math.min(all.size(), rest.from() + rowsPerReply);
        List<Link> links = all.subList(rest.from(), end);
        List<Query> followUps = end < all.size() ? List.of(new Rest(rest.query(), end)) : List.of();
        if (!(rest.query() instanceof Query.Expand expand)
                || expand.direction() == Direction.BACKWARD
                || abilities.lookAhead() == 0) {
            return new Reply(links, followUps);
        }
        List<String> reached = links.stream().map(Link::to).toList();
        List<Link> onward = reached.stream()
                .flatMap(page -> wiki.links().getOrDefault(page, Set.of()).stream()
                        .filter(expand.lookAhead()::containsKey)
                        .map(name -> new Link(page, expand.lookAhead().get(name))))
                .toList();
        return new Reply(List.of(), reached, onward, List.of(), followUps);
    }

    private List<Link> linksFor(Query query) {
        Direction direction = query instanceof Query.Expand expand ? expand.direction() : Direction.FORWARD;
        return query.titles().stream()
                .flatMap(title -> (direction == Direction.FORWARD
                                ? lists.getLinksByTitle(title)
                                : lists.getBacklinksByTitle(title))
                        .stream().map(other -> direction.link(title, other)))
                .filter(link -> !(query instanceof Query.Between between)
                        || between.targets().contains(link.to()))
                .toList();
    }

    private record Rest(Query query, int from) implements Query {
        @Override
        public List<String> titles() {
            return query.titles();
        }
    }
}
