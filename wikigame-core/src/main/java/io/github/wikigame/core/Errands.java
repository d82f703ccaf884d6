package io.github.wikigame.core;

import io.github.wikigame.internal.Query;
import io.github.wikigame.internal.Question;
import io.github.wikigame.internal.Reply;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The plan that asks a list of questions, and their follow-ups. */
final class Errands implements Plan {
    private final Queue<Step<?>> waiting = new ArrayDeque<>();
    private final BooleanSupplier enough;
    private int unanswered;

    /** Asks everything. */
    Errands() {
        this(() -> false);
    }

    /** Stops as soon as enough is known. */
    Errands(BooleanSupplier enough) {
        this.enough = enough;
    }

    <A extends Question.Answer> void ask(Question<A> question, Consumer<A> handler) {
        unanswered++;
        waiting.add(new Step<>(question, null, answer -> {
            unanswered--;
            handler.accept(answer);
        }));
    }

    /** Gives the handler every reply to the query. */
    void read(Query query, Consumer<Reply> handler) {
        ask(query, reply -> {
            handler.accept(reply);
            reply.followUps().forEach(followUp -> read(followUp, handler));
        });
    }

    @Override
    public @Nullable Step<?> next() {
        return waiting.poll();
    }

    @Override
    public boolean isDone() {
        return unanswered == 0 || enough.getAsBoolean();
    }
}
