package io.github.wikigame.internal.pacing;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.internal.source.Call;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Counts the requests of a game or an update, and refuses the one that would be too many. Thread-safe. */
public final class Budget {
    private final long limit;
    private final Supplier<RuntimeException> refusal;
    private final AtomicLong spent = new AtomicLong();

    /** Takes the most requests, and what to throw in place of one more. */
    public Budget(long limit, Supplier<RuntimeException> refusal) {
        this.limit = limit;
        this.refusal = refusal;
    }

    /** Pays for a call's first request now, and for each further one when it is sent. */
    public void charge(Call call) {
        spend();
        call.addGate(() -> completedFuture(spend()));
    }

    /** Counts the requests so far. */
    public long spent() {
        return spent.get();
    }

    /** Counts the requests that are still allowed. */
    public long left() {
        return limit - spent.get();
    }

    private boolean spend() {
        if (spent.getAndUpdate(made -> made == limit ? made : made + 1) == limit) {
            throw refusal.get();
        }
        return true;
    }
}
