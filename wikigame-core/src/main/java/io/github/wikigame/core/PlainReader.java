package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Call;
import io.github.wikigame.internal.Direction;
import io.github.wikigame.internal.LinkReader;
import io.github.wikigame.internal.Lookup;
import io.github.wikigame.internal.Query;
import io.github.wikigame.internal.Reply;
import io.github.wikigame.internal.Resolution;
import io.github.wikigame.internal.Titles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;

/** Answers the search's questions with the three methods of a user's own source, a page a call. */
final class PlainReader implements LinkReader {
    private static final Abilities ABILITIES = new Abilities(1, Integer.MAX_VALUE, 0, 0);

    private final WikiDataSource source;

    PlainReader(WikiDataSource source) {
        this.source = source;
    }

    /** Says whether the source has a {@code resolve} of its own. */
    boolean resolves() {
        try {
            return source.getClass().getMethod("resolve", String.class).getDeclaringClass() != WikiDataSource.class;
        } catch (NoSuchMethodException e) {
            return true;
        }
    }

    @Override
    public Abilities abilities() {
        return ABILITIES;
    }

    @Override
    public Resolution resolve(Lookup lookup, Call call) {
        String typed = lookup.titles().get(0);
        Optional<String> article =
                guarded(typed, call, () -> requireNonNull(source.resolve(typed), "resolve returned null"));
        if (article.isEmpty() && lookup.required()) {
            throw new PageNotFoundException(typed);
        }
        return new Resolution(article.map(title -> Map.of(typed, title)).orElse(Map.of()));
    }

    @Override
    public Reply read(Query query, Call call) {
        String title = query.titles().get(0);
        if (query instanceof Query.Expand expand) {
            return list(expand.direction(), title, call);
        }
        try {
            // The other links of the page do no harm in a confirmation.
            return list(Direction.FORWARD, title, call);
        } catch (PageNotFoundException e) {
            return new Reply(List.of(), List.of(), List.of(), List.of(title), List.of());
        }
    }

    private Reply list(Direction direction, String title, Call call) {
        List<String> titles = guarded(
                title,
                call,
                () -> List.copyOf(requireNonNull(
                        direction == Direction.FORWARD
                                ? source.getLinksByTitle(title)
                                : source.getBacklinksByTitle(title),
                        "it returned null in place of a list")));
        return new Reply(
                titles.stream().map(other -> direction.link(title, other)).toList(), List.of());
    }

    /** Catches checked exceptions too, which a source written in Kotlin can throw. */
    private <T> T guarded(String title, Call call, Callable<T> work) {
        try {
            return work.call();
        } catch (WikiGameException e) {
            throw e;
        } catch (InterruptedException e) {
            throw Call.interrupted();
        } catch (Exception e) {
            call.checkCancelled();
            throw new WikiSourceException(
                    source.getClass().getName() + " failed on " + Titles.quote(title) + " with "
                            + e.getClass().getName() + ". See the cause.",
                    e);
        }
    }
}
