package io.github.wikigame.internal;

import java.util.concurrent.atomic.AtomicInteger;

/** Counts the users of a resource, and frees it after the last. Whoever creates it holds the first lease. */
public final class Leases {
    private final AtomicInteger held = new AtomicInteger(1);
    private final Runnable free;

    /** Takes what frees the resource. */
    public Leases(Runnable free) {
        this.free = free;
    }

    /** Takes a lease, or returns false if the resource has been freed. */
    public boolean acquire() {
        return held.getAndUpdate(count -> count == 0 ? 0 : count + 1) > 0;
    }

    /** Gives one lease back. */
    public void release() {
        if (held.decrementAndGet() == 0) {
            free.run();
        }
    }
}
