package io.github.wikigame.snapshot.internal.update;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.internal.source.Call;

/** Counts the requests of a crawl or an update, and stops it before one too many. They all give way to games. */
public final class RequestBudget {
    private final long limit;
    private long spent;

    /** Takes the most requests, retries and logins included. */
    public RequestBudget(long limit) {
        this.limit = limit;
    }

    /** Counts the requests so far. */
    public long spent() {
        return spent;
    }

    long left() {
        return limit - spent;
    }

    /** Returns a call whose first request is paid for. It, or a later request, throws {@link Exhausted}. */
    Call call() {
        Call call = Call.background();
        call.checkCancelled();
        spend();
        call.addGate(() -> completedFuture(spend()));
        return call;
    }

    private long spend() {
        if (spent == limit) {
            throw new Exhausted();
        }
        return ++spent;
    }

    /** Ends the reading. */
    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        Exhausted() {
            super(null, null, false, false);
        }
    }
}
