package io.github.wikigame.snapshot.internal.tables;

import io.github.wikigame.internal.source.Call;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.io.TaskGroup;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Shares numbered jobs that read a graph among the cores. */
final class Workers {
    private Workers() {}

    /** Does the jobs from zero up to a count. Every thread has ended when this returns or throws. An interrupt cancels. */
    static void run(Graph graph, int jobs, IntConsumer job) {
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
            graph.file().reading(work);
            return;
        }
        TaskGroup group = new TaskGroup();
        for (int i = 0; i < threads; i++) {
            group.add("distances-" + i, () -> graph.file().reading(work));
        }
        group.run();
    }

    /** Does the same with the numbers up to a count, cut into ranges of a length. */
    static void run(Graph graph, int count, int length, RangeJob job) {
        run(graph, Math.floorDiv(count - 1, length) + 1, range -> {
            int from = range * length;
            job.run(from, from + Math.min(length, count - from));
        });
    }

    interface RangeJob {
        void run(int from, int to);
    }
}
