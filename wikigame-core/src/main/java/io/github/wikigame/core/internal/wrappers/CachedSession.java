package io.github.wikigame.core.internal.wrappers;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.internal.source.Answer;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.Outcome;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Search;
import io.github.wikigame.internal.source.Session;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One game's view of an {@link AnswerCache}. Its outcome expires with the oldest answer that went into it. */
final class CachedSession extends ForwardingSession {
    private final AnswerCache cache;
    private final @Nullable SharedGames shared;
    private final long startEdition;
    private final AtomicLong oldestLoad;
    private volatile long trustedEdition;

    CachedSession(Session inner, AnswerCache cache, @Nullable SharedGames shared) {
        super(inner);
        this.shared = shared;
        this.cache = cache;
        this.startEdition = cache.edition();
        this.oldestLoad = new AtomicLong(cache.now());
    }

    @Override
    @SuppressWarnings("unchecked") // an entry holds the answer to the question in its key
    public <A extends Answer> CompletableFuture<A> ask(Question<A> question, Call call) {
        AnswerCache.Key key = new AnswerCache.Key(source(), question);
        AnswerCache.Entry known = hit(key);
        CompletableFuture<AnswerCache.Entry> found = known != null
                ? completedFuture(known)
                : cache.loads.get(key, call, () -> load(key, question, call), cache.hits::increment);
        return found.thenApply(entry -> {
            entry.usedAt = cache.now();
            oldestLoad.accumulateAndGet(entry.loadedAt, (a, b) -> a - b < 0 ? a : b);
            return (A) entry.answer;
        });
    }

    /** Cached replies alone would not spare a repeated game every request: the calls that the first cancelled left none. */
    @Override
    public CompletableFuture<Optional<Outcome>> recall(Search search) {
        AnswerCache.Key key = new AnswerCache.Key(source(), search);
        AnswerCache.Entry known = hit(key);
        if (known != null) {
            return completedFuture(Optional.of((Outcome) known.answer));
        }
        if (!isSharing() || trustedEdition > 0) {
            return inner.recall(search);
        }
        return requireNonNull(shared)
                .get(search, prose())
                .thenCompose(found -> found.isEmpty()
                        ? inner.recall(search)
                        : completedFuture(found.map(game -> {
                            cache.hits.increment();
                            cache.put(
                                    key,
                                    new AnswerCache.Entry(
                                            game.outcome(),
                                            cache.now() - game.age().toNanos(),
                                            startEdition));
                            return game.outcome();
                        })));
    }

    @Override
    public void remember(Search search, Outcome outcome) {
        cache.put(
                new AnswerCache.Key(source(), search), new AnswerCache.Entry(outcome, oldestLoad.get(), startEdition));
        if (isSharing()) {
            requireNonNull(shared).put(search, prose(), outcome, Duration.ofNanos(cache.now() - oldestLoad.get()));
        }
        inner.remember(search, outcome);
    }

    @Override
    public void distrustCache() {
        trustedEdition = cache.newEdition();
        inner.distrustCache();
    }

    /** The other replicas would take a fallback's answer, or a snapshot's, for the wiki's own. */
    private boolean isSharing() {
        return shared != null && origin().equals(Origin.LIVE);
    }

    private CompletableFuture<AnswerCache.Entry> load(AnswerCache.Key key, Question<?> question, Call call) {
        // Another caller's load may have ended since the first look.
        AnswerCache.Entry known = hit(key);
        if (known != null) {
            return completedFuture(known);
        }
        cache.misses.increment();
        return cache.load(inner, question, call).thenApply(entry -> {
            cache.put(key, entry);
            return entry;
        });
    }

    private AnswerCache.@Nullable Entry hit(AnswerCache.Key key) {
        AnswerCache.Entry entry = cache.get(key, trustedEdition);
        if (entry != null) {
            cache.hits.increment();
        }
        return entry;
    }
}
