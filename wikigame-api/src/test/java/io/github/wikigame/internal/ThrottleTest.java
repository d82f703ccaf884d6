package io.github.wikigame.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ThrottleTest {
    private final AtomicInteger left = new AtomicInteger();
    private final AtomicInteger looks = new AtomicInteger();
    private final Throttle throttle = new Throttle(
            Permits.periodic(
                    () -> {
                        looks.incrementAndGet();
                        return left.get();
                    },
                    () -> 10,
                    () -> left.decrementAndGet() >= 0),
            1);

    @Test
    void cancelledWaitersTakeNoPermits() throws InterruptedException {
        List<Thread> waiters =
                Stream.generate(() -> start(Call.foreground())).limit(50).toList();
        for (Thread waiter : waiters) {
            waiter.interrupt();
            waiter.join();
        }
        left.set(1);

        assertThat(throttle.run(Call.foreground(), left::get)).isZero();
    }

    @Test
    void backgroundCallsLeaveHalfThePermitsToGames() throws InterruptedException {
        left.set(6);
        start(Call.background()).join();
        looks.set(0);
        Thread second = start(Call.background());
        while (looks.get() < 3) {
            Thread.onSpinWait();
        }
        second.interrupt();
        second.join();

        assertThat(left).hasValue(5);
    }

    @Test
    void anEvenRateSavesNothingUp() {
        Permits permits = Permits.perMinute(1);

        assertThat(List.of(permits.tryTake(), permits.tryTake())).containsExactly(true, false);
    }

    private Thread start(Call call) {
        Thread thread = new Thread(new FutureTask<>(() -> throttle.run(call, () -> "done")));
        thread.start();
        return thread;
    }
}
