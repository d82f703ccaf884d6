package io.github.wikigame.snapshot.internal.format;

import io.github.wikigame.internal.source.Call;
import io.github.wikigame.snapshot.internal.io.TaskGroup;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Shares numbered jobs that read a file among the cores. */
public final class Workers {
    private Workers() {}

    /** Does the jobs from zero up to a count. Every thread has ended when this returns or throws. An interrupt cancels. */
    public static void run(SnapshotFile file, int jobs, IntConsumer job) {
        AtomicInteger taken = new AtomicInteger();
        Supplier<Boolean> work = () -> {
            Call call = Call.blocking();
            for (int next = taken.getAndIncrement(); next < jobs; next = taken.getAndIncrement()) {
                call.checkCancelled();
                job.accept(next);
            }
            return true;
        };
        int threads = Math.min(jobs, Runtime.getRuntime().availableProcessors());
        if (threads <= 1) {
            file.reading(work);
            return;
        }
        TaskGroup group = new TaskGroup();
        for (int i = 0; i < threads; i++) {
            group.add("worker-" + i, () -> file.reading(work));
        }
        group.run();
    }

    /** Does the same with the numbers up to a count, cut into ranges of a length. */
    public static void run(SnapshotFile file, int count, int length, RangeJob job) {
        run(file, Math.floorDiv(count - 1, length) + 1, range -> {
            int from = range * length;
            job.run(from, from + Math.min(length, count - from));
        });
    }

    /** Work on a range of numbers. */
    public interface RangeJob {
        /** Takes the first number, and the one after the last. */
        void run(int from, int to);
    }
}
