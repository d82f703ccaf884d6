package io.github.wikigame.cli.console;

import io.github.wikigame.core.GameListener;
import io.github.wikigame.snapshot.ImportListener;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Shows progress about once a second, and says nothing of work that ends sooner. */
public final class ProgressPrinter implements GameListener, ImportListener {
    private static final Duration INTERVAL = Duration.ofSeconds(1);

    private final Terminal terminal;
    private final AtomicLong lastShown = new AtomicLong(System.nanoTime());
    private final AtomicLong calls = new AtomicLong();

    /** Starts the clock. */
    public ProgressPrinter(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void onProgress(Progress progress) {
        if (progress.cost().time().compareTo(INTERVAL) > 0 && isDue()) {
            terminal.say(progress.request() + ": level " + progress.level() + ", frontiers of "
                    + progress.forwardFrontier() + " and " + progress.backwardFrontier() + " pages");
        }
    }

    @Override
    public void onCall(SourceCall call) {
        long made = calls.incrementAndGet();
        if (isDue()) {
            terminal.say(call.request() + ": " + Subcommand.counted(made, "call") + " so far");
        }
    }

    @Override
    public void onProgress(String step, double fraction) {
        if (isDue()) {
            terminal.say(step + ": " + Math.round(100 * fraction) + "%");
        }
    }

    private boolean isDue() {
        long last = lastShown.get();
        long now = System.nanoTime();
        return now - last > INTERVAL.toNanos() && lastShown.compareAndSet(last, now);
    }
}
