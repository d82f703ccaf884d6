package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.Answer;
import io.github.wikigame.internal.Asker;
import io.github.wikigame.internal.Call;
import io.github.wikigame.internal.Permits;
import io.github.wikigame.internal.Question;
import io.github.wikigame.internal.Throttle;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Makes each call to a source wait for a permit. */
final class RateLimitedSource extends Wrapper {
    private final WikiDataSource source;
    private final Throttle throttle;

    RateLimitedSource(WikiDataSource source, Permits permits) {
        this.source = requireNonNull(source, "source");
        this.throttle = new Throttle(permits, Integer.MAX_VALUE);
    }

    @Override
    <T> CompletableFuture<T> host(Function<Access, CompletableFuture<T>> visitor) {
        return visit(
                source,
                access -> visitor.apply(access.through(new Asker() {
                    @Override
                    public <A extends Answer> A ask(Question<A> question, Call call) {
                        call.addGate(() -> throttle.run(call, () -> call));
                        return throttle.run(call, () -> access.asker().ask(question, call));
                    }
                })));
    }
}
