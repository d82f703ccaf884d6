package io.github.wikigame.core.internal.wrappers;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Reply;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.StaleAnswerException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Keeps a source's answers by their question, and the outcomes of games by their search. */
final class AnswerCache {
    private static final int FAILURES_IN_A_ROW = 3;

    final LongAdder hits = new LongAdder();
    final LongAdder misses = new LongAdder();
    final SharedLoads<Key, Entry> loads = new SharedLoads<>();

    private final Cache<Key, Entry> entries;
    private final long expiryNanos;
    private final LongSupplier clock;

    /** Grows whenever what was read so far may be out of date. Each entry has the value from before it was read. */
    private final AtomicLong edition = new AtomicLong();

    /** A refresh outdates all outcomes, even those that running games have yet to store. */
    private volatile long firstEditionOfOutcomes;

    AnswerCache(long maxWeight, Duration expiry, LongSupplier clock) {
        this.expiryNanos = expiry.toNanos();
        this.clock = clock;
        this.entries = Caffeine.newBuilder()
                .maximumWeight(maxWeight)
                .weigher((Key key, Entry entry) -> key.weight() + entry.weight())
                .expireAfter(new FromLoading())
                .ticker(clock::getAsLong)
                .executor(Runnable::run)
                .recordStats()
                .build();
    }

    /** Returns the entry, unless it is of an edition before the one given. */
    @Nullable
    Entry get(Key key, long firstEdition) {
        Entry entry = entries.getIfPresent(key);
        long first = key.asked() instanceof Search ? Math.max(firstEdition, firstEditionOfOutcomes) : firstEdition;
        return entry != null && entry.edition >= first ? entry : null;
    }

    void put(Key key, Entry entry) {
        entries.put(key, entry);
    }

    /** Asks the source, and keeps nothing. */
    CompletableFuture<Entry> load(Session session, Question<?> question, Call call) {
        long asked = now();
        long before = edition();
        return session.ask(question, call).thenApply(answer -> {
            // A source that was interrupted may have returned half a list.
            call.checkCancelled();
            return new Entry(answer, asked, before);
        });
    }

    /**
     * Asks one source again, one call at a time and behind any game, each question that a game has used within the expiry
     * time, and drops the others.
     */
    void reload(Session session) {
        RuntimeException firstFailure = null;
        int failuresInARow = 0;
        for (Map.Entry<Key, Entry> old : List.copyOf(entries.asMap().entrySet())) {
            if (failuresInARow < FAILURES_IN_A_ROW
                    && old.getKey().source() == session.info().identity()
                    && old.getKey().asked() instanceof Question<?> question) {
                try {
                    reload(session, question, old.getKey(), old.getValue());
                    failuresInARow = 0;
                } catch (WikiSourceException e) {
                    firstFailure = requireNonNullElse(firstFailure, e);
                    failuresInARow++;
                }
            }
        }
        firstEditionOfOutcomes = newEdition();
        entries.asMap().keySet().removeIf(key -> key.asked() instanceof Search);
        if (firstFailure != null) {
            throw firstFailure;
        }
    }

    /** Drops all that came from other sources than these. */
    void keepOnly(Set<Object> sources) {
        entries.asMap().keySet().removeIf(key -> !sources.contains(key.source()));
    }

    long now() {
        return clock.getAsLong();
    }

    long edition() {
        return edition.get();
    }

    long newEdition() {
        return edition.incrementAndGet();
    }

    long evictions() {
        return entries.stats().evictionCount();
    }

    long weight() {
        entries.cleanUp();
        return entries.policy().eviction().orElseThrow().weightedSize().orElseThrow();
    }

    private void reload(Session session, Question<?> question, Key key, Entry old) {
        try {
            if (now() - old.usedAt < expiryNanos) {
                Entry fresh = Futures.await(load(session, question, Call.background()));
                fresh.usedAt = old.usedAt;
                entries.asMap().replace(key, old, fresh);
            } else {
                entries.invalidate(key);
            }
        } catch (PageNotFoundException | StaleAnswerException e) {
            entries.invalidate(key);
        }
    }

    /** Counts an entry's age from when it was asked for. Caffeine has a shorter way only from 3.2 on. */
    private final class FromLoading implements Expiry<Key, Entry> {
        @Override
        public long expireAfterCreate(Key key, Entry entry, long now) {
            return Math.max(0, expiryNanos - (now - entry.loadedAt));
        }

        @Override
        public long expireAfterUpdate(Key key, Entry entry, long now, long left) {
            return expireAfterCreate(key, entry, now);
        }

        @Override
        public long expireAfterRead(Key key, Entry entry, long now, long left) {
            return left;
        }
    }

    /** Holds the source too, since a fallback or a swap puts several behind one cache. Sources differ by identity. */
    record Key(Object source, Object asked) {
        int weight() {
            return asked instanceof Search search ? search.weight() : ((Question<?>) asked).weight();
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

    static final class Entry {
        final Answer answer;
        final long loadedAt;
        final long edition;
        volatile long usedAt;

        Entry(Answer answer, long loadedAt, long edition) {
            this.answer = answer;
            this.loadedAt = loadedAt;
            this.edition = edition;
            this.usedAt = loadedAt;
        }

        /** A reply about prose holds most of its titles in its follow-ups. */
        int weight() {
            return answer.weight()
                    + (answer instanceof Reply<?> reply
                            ? reply.followUps().stream()
                                    .mapToInt(Question::weight)
                                    .sum()
                            : 0);
        }
    }
}
