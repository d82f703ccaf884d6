package io.github.wikigame.core.internal.wrappers;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.Watch;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One game's view of an {@link AnswerCache}. Its outcome expires with the oldest answer that went into it. */
final class CachedSession extends ForwardingSession {
    private final AnswerCache cache;
    private final @Nullable SharedGames shared;
    private final long startEdition;
    private final AtomicLong oldestLoad;
    private final long trustedEdition;
    private volatile boolean hasHit;

    CachedSession(Session inner, AnswerCache cache, @Nullable SharedGames shared, long trustedEdition) {
        super(inner);
        // The other replicas would take a fallback's answer for the wiki's own.
        this.shared = inner.info().origin().equals(Origin.LIVE) ? shared : null;
        this.cache = cache;
        this.trustedEdition = trustedEdition;
        this.startEdition = cache.edition();
        this.oldestLoad = new AtomicLong(cache.now());
    }

    @Override
    public boolean hasUsedCache() {
        return hasHit || inner.hasUsedCache();
    }

    @Override
    @SuppressWarnings("unchecked") // an entry holds the answer to the question in its key
    public <A extends Answer> CompletableFuture<A> ask(Question<A> question, Call call) {
        // A snapshot answers sooner than the cache would.
        if (info().isSnapshot()) {
            return inner.ask(question, call);
        }
        AnswerCache.Key key = new AnswerCache.Key(info().identity(), question);
        AnswerCache.Entry known = hit(key, call.bypassesCache());
        CompletableFuture<AnswerCache.Entry> found = known != null
                ? completedFuture(known)
                : cache.loads.get(key, call, () -> load(key, question, call), this::noteHit);
        return found.thenApply(entry -> {
            entry.usedAt = cache.now();
            oldestLoad.accumulateAndGet(entry.loadedAt, (a, b) -> a - b < 0 ? a : b);
            return (A) entry.answer;
        });
    }

    /** Cached replies alone would not spare a repeated game every request: the calls that the first cancelled left none. */
    @Override
    public CompletableFuture<Outcome> solve(
            Search search, Watch watch, Supplier<CompletableFuture<Outcome>> byQuestions) {
        if (info().isSnapshot()) {
            return inner.solve(search, watch, byQuestions);
        }
        AnswerCache.Key key = new AnswerCache.Key(info().identity(), search);
        AnswerCache.Entry known = hit(key, watch.bypassesCache());
        if (known != null) {
            return completedFuture((Outcome) known.answer);
        }
        CompletableFuture<Optional<SharedGames.Stored>> stored =
                shared == null || trustedEdition > 0 || watch.bypassesCache()
                        ? completedFuture(Optional.empty())
                        : watch.after(shared.get(search, info().prose()));
        return stored.thenCompose(found -> {
            if (found.isPresent()) {
                noteHit();
                return completedFuture(keep(
                        key,
                        found.get().outcome(),
                        cache.now() - found.get().age().toNanos()));
            }
            return inner.solve(search, watch, byQuestions).thenApply(outcome -> {
                if (shared != null) {
                    shared.put(search, info().prose(), outcome, Duration.ofNanos(cache.now() - oldestLoad.get()));
                }
                return keep(key, outcome, oldestLoad.get());
            });
        });
    }

    private void noteHit() {
        hasHit = true;
        cache.hits.increment();
    }

    private Outcome keep(AnswerCache.Key key, Outcome outcome, long loadedAt) {
        cache.put(key, new AnswerCache.Entry(outcome, loadedAt, startEdition));
        return outcome;
    }

    private CompletableFuture<AnswerCache.Entry> load(AnswerCache.Key key, Question<?> question, Call call) {
        // Another caller's load may have ended since the first look.
        AnswerCache.Entry known = hit(key, call.bypassesCache());
        if (known != null) {
            return completedFuture(known);
        }
        cache.misses.increment();
        return cache.load(inner, question, call).thenApply(entry -> {
            cache.put(key, entry);
            return entry;
        });
    }

    private AnswerCache.@Nullable Entry hit(AnswerCache.Key key, boolean bypassed) {
        AnswerCache.Entry entry = bypassed ? null : cache.get(key, trustedEdition);
        if (entry != null) {
            noteHit();
        }
        return entry;
    }
}
