package io.github.wikigame.core;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Answer;
import io.github.wikigame.internal.Asker;
import io.github.wikigame.internal.Call;
import io.github.wikigame.internal.Outcome;
import io.github.wikigame.internal.Question;
import io.github.wikigame.internal.Search;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Keeps a source's answers by their question, and the outcomes of games by their search. */
final class AnswerCache {
    private static final int FAILURES_IN_A_ROW = 3;

    private final Cache<Key, Entry> entries;
    private final SharedLoads<Key, Entry> loads = new SharedLoads<>();
    private final long expiryNanos;
    private final LongSupplier clock;
    private final LongAdder hits = new LongAdder();
    private final LongAdder misses = new LongAdder();

    /** Part of each outcome's key, so that a refresh outdates even those that running games have yet to store. */
    private final AtomicLong edition = new AtomicLong();

    AnswerCache(long maxWeight, Duration expiry, LongSupplier clock) {
        this.expiryNanos = expiry.toNanos();
        this.clock = clock;
        this.entries = Caffeine.newBuilder()
                .maximumWeight(maxWeight)
                .weigher((Key key, Entry entry) -> key.weight() + entry.answer.weight())
                .expireAfter(
                        Expiry.writing((Key key, Entry entry) -> expiry.minusNanos(clock.getAsLong() - entry.loadedAt)))
                .ticker(clock::getAsLong)
                .executor(Runnable::run)
                .recordStats()
                .build();
    }

    Access inFrontOf(Access access) {
        Visit visit = new Visit(access);
        return access.through(visit).remembering(visit);
    }

    /**
     * Asks again, one at a time and behind any game, each question that a game has used within the expiry time. The
     * others are left to expire.
     */
    void reload(Access access) {
        RuntimeException firstFailure = null;
        int failuresInARow = 0;
        try {
            for (Map.Entry<Key, Entry> old : List.copyOf(entries.asMap().entrySet())) {
                try {
                    reload(access, old.getKey(), old.getValue());
                    failuresInARow = 0;
                } catch (WikiSourceException e) {
                    firstFailure = requireNonNullElse(firstFailure, e);
                    if (++failuresInARow == FAILURES_IN_A_ROW) {
                        break;
                    }
                }
            }
        } finally {
            edition.incrementAndGet();
            entries.asMap().keySet().removeIf(key -> key.asked() instanceof Played);
        }
        if (firstFailure != null) {
            throw firstFailure;
        }
    }

    private void reload(Access access, Key key, Entry old) {
        if (key.source() == access.source()
                && key.asked() instanceof Question<?> question
                && clock.getAsLong() - old.usedAt < expiryNanos) {
            loads.awaitLull();
            try {
                Entry fresh = load(access, question, Call.background());
                fresh.usedAt = old.usedAt;
                entries.asMap().replace(key, old, fresh);
            } catch (PageNotFoundException e) {
                entries.invalidate(key);
            }
        }
    }

    private Entry load(Access access, Question<?> question, Call call) {
        long asked = clock.getAsLong();
        Answer answer = access.asker().ask(question, call);
        // A source that was interrupted may have returned half a list.
        call.checkCancelled();
        return new Entry(answer, asked);
    }

    void clear() {
        edition.incrementAndGet();
        entries.invalidateAll();
    }

    long hits() {
        return hits.sum();
    }

    long misses() {
        return misses.sum();
    }

    long evictions() {
        return entries.stats().evictionCount();
    }

    long weight() {
        entries.cleanUp();
        return entries.policy().eviction().orElseThrow().weightedSize().orElseThrow();
    }

    /** One game's view of the cache. Its outcome expires with the oldest answer that went into it. */
    private final class Visit implements Asker, Access.Memo {
        private final Access access;
        private final long startEdition = edition.get();
        private final AtomicLong oldestLoad = new AtomicLong(clock.getAsLong());

        Visit(Access access) {
            this.access = access;
        }

        @Override
        @SuppressWarnings("unchecked") // an entry holds the answer to the question in its key
        public <A extends Answer> A ask(Question<A> question, Call call) {
            Key key = new Key(access.source(), question);
            Entry entry = entries.getIfPresent(key);
            if (entry == null) {
                entry = loads.get(key, call, () -> loadAndKeep(key, question, call), hits::increment);
            } else {
                hits.increment();
            }
            entry.usedAt = clock.getAsLong();
            oldestLoad.accumulateAndGet(entry.loadedAt, (a, b) -> a - b < 0 ? a : b);
            return (A) entry.answer;
        }

        private Entry loadAndKeep(Key key, Question<?> question, Call call) {
            // Another caller's load may have ended since the first look.
            Entry entry = entries.getIfPresent(key);
            (entry == null ? misses : hits).increment();
            if (entry == null) {
                entry = load(access, question, call);
                entries.put(key, entry);
            }
            return entry;
        }

        @Override
        public @Nullable Outcome recall(Search search) {
            Entry entry = entries.getIfPresent(keyOf(search));
            if (entry == null) {
                return null;
            }
            hits.increment();
            return (Outcome) entry.answer;
        }

        @Override
        public void remember(Search search, Outcome outcome) {
            entries.put(keyOf(search), new Entry(outcome, oldestLoad.get()));
        }

        private Key keyOf(Search search) {
            return new Key(access.source(), new Played(search, startEdition));
        }
    }

    /** Holds the source too, since a fallback or a swap puts several behind one cache. Sources differ by identity. */
    private record Key(WikiDataSource source, Object asked) {
        int weight() {
            return asked instanceof Question<?> question ? question.weight() : 1;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that && source == that.source && asked.equals(that.asked);
        }

        @Override
        public int hashCode() {
            return asked.hashCode();
        }
    }

    private record Played(Search search, long edition) {}

    private static final class Entry {
        final Answer answer;
        final long loadedAt;
        volatile long usedAt;

        Entry(Answer answer, long loadedAt) {
            this.answer = answer;
            this.loadedAt = loadedAt;
            this.usedAt = loadedAt;
        }
    }
}
