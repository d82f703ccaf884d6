package io.github.wikigame.core.internal.run;

import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Reply;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The plan that asks a list of questions, and their follow-ups. */
public final class QuestionList implements Plan {
    private final Queue<Step<?>> waiting = new ArrayDeque<>();
    private final BooleanSupplier enough;
    private int unanswered;

    /** Asks everything. */
    public QuestionList() {
        this(() -> false);
    }

    /** Stops as soon as enough is known. */
    public QuestionList(BooleanSupplier enough) {
        this.enough = enough;
    }

    /** Gives the handler the first answer to the question. */
    public <A extends Answer> void ask(Question<A> question, Consumer<A> handler) {
        add(new Step<>(question, handler));
    }

    /** Gives the handler every reply to the question. */
    public <A extends Reply<A>> void read(Question<A> question, Consumer<A> handler) {
        ask(question, reply -> {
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

    /** Adds any step. Its handler may add more. */
    public void add(Step<?> step) {
        unanswered++;
        waiting.add(step.then(() -> unanswered--));
    }
}
