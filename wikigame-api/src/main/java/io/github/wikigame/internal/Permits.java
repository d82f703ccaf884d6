package io.github.wikigame.internal;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;

/** An allowance of calls over time. */
public interface Permits {
    /** No limit. */
    Permits UNLIMITED = () -> true;

    /** Takes a permit if there is one now. */
    boolean tryTake();

    /** Says whether background work may have one without games going short. */
    default boolean plentiful() {
        return true;
    }

    /** Spreads the calls evenly, so that nothing is saved up and a caller waits for one interval at most. */
    static Permits perMinute(int calls) {
        long interval = TimeUnit.MINUTES.toNanos(1) / calls;
        // Waiters wake a little late. Without this slack a very high rate could not be reached.
        long slack = calls > 6000 ? TimeUnit.MILLISECONDS.toNanos(10) : 0;
        AtomicLong next = new AtomicLong(System.nanoTime());
        return () -> {
            long due = next.get();
            long now = System.nanoTime();
            return now - due >= 0 && next.compareAndSet(due, now - Math.min(now - due, slack) + interval);
        };
    }

    /** Draws on a limiter that hands out a number of permits each period, and keeps half of them for games. */
    static Permits periodic(IntSupplier available, IntSupplier perPeriod, BooleanSupplier take) {
        return new Permits() {
            @Override
            public boolean tryTake() {
                return available.getAsInt() > 0 && take.getAsBoolean();
            }

            @Override
            public boolean plentiful() {
                return available.getAsInt() > perPeriod.getAsInt() / 2;
            }
        };
    }
}
