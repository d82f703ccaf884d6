package io.github.wikigame.snapshot.internal.dump;

import io.github.wikigame.internal.Futures;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A bounded queue between tasks, which ends when all its writers have. */
final class Pipe<T> {
    private static final int CAPACITY = 16;

    private final BlockingQueue<Optional<T>> items = new ArrayBlockingQueue<>(CAPACITY);
    private final AtomicInteger writers;

    Pipe(int writers) {
        this.writers = new AtomicInteger(writers);
    }

    void put(T item) {
        send(Optional.of(item));
    }

    /** Says that one writer has finished. */
    void end() {
        if (writers.decrementAndGet() == 0) {
            send(Optional.empty());
        }
    }

    /** Returns empty at the end, to every reader. */
    Optional<T> take() {
        try {
            Optional<T> item = items.take();
            if (item.isEmpty()) {
                send(item);
            }
            return item;
        } catch (InterruptedException e) {
            throw Futures.interrupted();
        }
    }

    void forEach(Consumer<T> action) {
        for (Optional<T> item = take(); item.isPresent(); item = take()) {
            action.accept(item.get());
        }
    }

    private void send(Optional<T> item) {
        try {
            items.put(item);
        } catch (InterruptedException e) {
            throw Futures.interrupted();
        }
    }
}
