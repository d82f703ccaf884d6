package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.testkit.TestWiki;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A two-method source that counts its calls, and runs a hook before each. */
final class Probe implements WikiDataSource, AutoCloseable {
    final AtomicInteger calls = new AtomicInteger();
    final AtomicInteger running = new AtomicInteger();
    final AtomicInteger mostRunning = new AtomicInteger();
    final AtomicInteger held = new AtomicInteger();
    final CountDownLatch gate = new CountDownLatch(1);
    volatile WikiDataSource lists;
    volatile Consumer<String> hook = title -> {};
    volatile boolean closed;

    Probe(TestWiki wiki) {
        this.lists = wiki.asSource();
    }

    /** A to E in four clicks. */
    static Probe chain() {
        return new Probe(new TestWiki().chain("A", "B", "C", "D", "E"));
    }

    /** Start to Goal in three clicks, through the last of many pages. */
    static Probe fan(int width) {
        TestWiki wiki = new TestWiki().chain("Page " + (width - 1), "Last", "Goal");
        IntStream.range(0, width).forEach(i -> wiki.chain("Start", "Page " + i));
        return new Probe(wiki);
    }

    static void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!condition.getAsBoolean()) {
            assertThat(deadline - System.nanoTime()).as("time left to wait").isPositive();
            LockSupport.parkNanos(200_000);
        }
    }

    /** Throws a checked exception without declaring it, as Kotlin code does. */
    @SuppressWarnings({"unchecked", "DoNotCallSuggester"})
    static <E extends Throwable> void sneak(Throwable checked) throws E {
        throw (E) checked;
    }

    /** Makes the calls for some titles wait until the gate opens. */
    Probe holding(Predicate<String> titles) {
        hook = title -> {
            try {
                if (titles.test(title)) {
                    held.incrementAndGet();
                    gate.await();
                }
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        };
        return this;
    }

    Probe failing() {
        hook = title -> {
            throw new WikiSourceException("The source is down");
        };
        return this;
    }

    void awaitRunning(int count) {
        await(() -> running.get() == count);
    }

    @Override
    public List<String> getLinksByTitle(String title) {
        enter(title);
        return lists.getLinksByTitle(title);
    }

    @Override
    public List<String> getBacklinksByTitle(String title) {
        enter(title);
        return lists.getBacklinksByTitle(title);
    }

    @Override
    public void close() {
        closed = true;
    }

    private void enter(String title) {
        calls.incrementAndGet();
        mostRunning.accumulateAndGet(running.incrementAndGet(), Math::max);
        try {
            hook.accept(title);
            assertThat(closed).as("closed").isFalse();
        } finally {
            running.decrementAndGet();
        }
    }
}
