package io.github.wikigame.internal.pacing;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs on a clock of its own, which starts where a long is about to overflow, as {@code nanoTime} may. */
class SlowdownTest {
    private static final long START = Long.MAX_VALUE - SECONDS.toNanos(10);
    private static final long FIRST_PAUSE = MILLISECONDS.toNanos(500);
    private static final long USUAL_INTERVAL = MILLISECONDS.toNanos(100);

    private final Slowdown slowdown = new Slowdown(START);
    private long now = START;

    @ParameterizedTest
    @CsvSource({"20, 30, false", "20, 30, true", "10, 60, false", "10, 60, true", "100, 60, true", "5, 1, true"})
    void findsThePaceOfAHost(int allowed, int seconds, boolean countsRefusals) {
        long window = SECONDS.toNanos(seconds);
        Deque<Long> counted = new ArrayDeque<>();
        int accepted = 0;
        int refused = 0;
        while (accepted < 200 && refused <= 100) {
            now += Math.max(USUAL_INTERVAL, slowdown.nanosToWait(now));
            slowdown.sent(now);
            counted.removeIf(time -> now - time >= window);
            boolean full = counted.size() >= allowed;
            if (!full || countsRefusals) {
                counted.add(now);
            }
            if (full) {
                refused++;
                slowdown.refused(now, FIRST_PAUSE, 0);
            } else {
                accepted++;
                slowdown.accepted(now);
            }
        }

        assertThat(refused).isBetween(1, (accepted + refused) / 3);
        assertThat(now - START).isLessThan(2L * accepted * window / allowed);
    }

    @Test
    void speedsUpGradually() {
        refuse(1);

        assertThat(intervalAfter(0)).isEqualTo(FIRST_PAUSE);
        assertThat(intervalAfter(1)).isEqualTo(FIRST_PAUSE / 2);
        assertThat(intervalAfter(60)).isZero();
    }

    @Test
    void repliesToRequestsFromBeforeAPauseChangeOnlyItsRetryAfter() {
        slowdown.refused(now, FIRST_PAUSE, 0);
        slowdown.accepted(now);
        slowdown.refused(now, FIRST_PAUSE, 0);
        assertThat(slowdown.nanosToWait(now)).isEqualTo(FIRST_PAUSE);

        slowdown.refused(now, FIRST_PAUSE, MINUTES.toNanos(2));
        assertThat(slowdown.nanosToWait(now)).isEqualTo(MINUTES.toNanos(2));
        assertThat(slowdown.refusalsInARow()).isOne();
    }

    @Test
    void fifteenPausesTakeFiveMinutesAndAreForgottenWhenIdle() {
        refuse(15);
        assertThat(now - START).isBetween(SECONDS.toNanos(300), SECONDS.toNanos(310));

        now += MINUTES.toNanos(10);
        slowdown.refused(now, FIRST_PAUSE, 0);
        assertThat(slowdown.refusalsInARow()).isOne();
        assertThat(slowdown.nanosToWait(now)).isEqualTo(FIRST_PAUSE);
    }

    private void refuse(int times) {
        for (int i = 0; i < times; i++) {
            slowdown.refused(now, FIRST_PAUSE, 0);
            now += slowdown.nanosToWait(now);
        }
    }

    private long intervalAfter(int minutes) {
        now += MINUTES.toNanos(minutes);
        slowdown.sent(now);
        return slowdown.nanosToWait(now);
    }
}
