package io.github.wikigame.core.internal.wrappers;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.Answer;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Direction;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.Links;
import io.github.wikigame.internal.source.Neighbours;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Resolution;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.title.Titles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/** Answers the search's questions with the three methods of a user's own source, a page a call. */
final class TwoMethodSession implements Session {
    private final WikiDataSource source;
    private final Abilities abilities;

    TwoMethodSession(WikiDataSource source) {
        this.source = source;
        this.abilities = Abilities.of(
                1, Integer.MAX_VALUE, resolves(source) ? Abilities.Lookups.SPELLING : Abilities.Lookups.NONE);
    }

    /** Says whether the source has a {@code resolve} of its own. */
    private static boolean resolves(WikiDataSource source) {
        try {
            return source.getClass().getMethod("resolve", String.class).getDeclaringClass() != WikiDataSource.class;
        } catch (NoSuchMethodException e) {
            return true;
        }
    }

    @Override
    public Abilities abilities() {
        return abilities;
    }

    @Override
    public Object source() {
        return source;
    }

    @Override
    @SuppressWarnings("unchecked") // each kind of question gets its kind of answer
    public <A extends Answer> CompletableFuture<A> ask(Question<A> question, Call call) {
        return completedFuture((A) answer(question, call));
    }

    private Answer answer(Question<?> question, Call call) {
        if (question instanceof Question.Lookup lookup) {
            return resolve(lookup, call);
        }
        String title = question.titles().get(0);
        // The other links of the page do no harm in a confirmation.
        return question instanceof Question.Expand expand
                ? new Neighbours(list(expand.direction(), title, call), List.of())
                : new Links(list(Direction.FORWARD, title, call));
    }

    private Resolution resolve(Question.Lookup lookup, Call call) {
        String typed = lookup.titles().get(0);
        Optional<String> article =
                guarded(typed, call, () -> requireNonNull(source.resolve(typed), "resolve returned null"));
        if (article.isEmpty() && lookup.required()) {
            throw new PageNotFoundException(typed);
        }
        return new Resolution(article.map(title -> Map.of(typed, title)).orElse(Map.of()));
    }

    private List<Link> list(Direction direction, String title, Call call) {
        List<String> titles = guarded(
                title,
                call,
                () -> List.copyOf(requireNonNull(
                        direction == Direction.FORWARD
                                ? source.getLinksByTitle(title)
                                : source.getBacklinksByTitle(title),
                        "it returned null in place of a list")));
        return titles.stream().map(other -> direction.link(title, other)).toList();
    }

    /** Catches checked exceptions too, which a source written in Kotlin can throw. */
    private <T> T guarded(String title, Call call, Callable<T> work) {
        try {
            return work.call();
        } catch (WikiGameException e) {
            throw e;
        } catch (InterruptedException e) {
            throw Futures.interrupted();
        } catch (Exception e) {
            call.checkCancelled();
            throw new WikiSourceException(
                    source.getClass().getName() + " failed on " + Titles.quote(title) + " with "
                            + e.getClass().getName() + ". See the cause.",
                    e);
        }
    }
}
