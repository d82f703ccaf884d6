package io.github.wikigame.core.internal.wrappers;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.pacing.Throttle;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Session;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** Makes each call to a source, and each further request of that call, wait for a permit. */
public class RateLimitedSource implements Wrapper {
    private final WikiDataSource source;
    private final Throttle throttle;

    /** Takes the source and its limiter. */
    public RateLimitedSource(WikiDataSource source, RateLimiter limiter) {
        this.source = requireNonNull(source, "source");
        this.throttle = new Throttle(requireNonNull(limiter, "limiter"), Integer.MAX_VALUE);
    }

    @Override
    public WikiDataSource first() {
        return source;
    }

    @Override
    public <T> CompletableFuture<T> use(Function<Session, CompletableFuture<T>> work) {
        return Wrapper.use(source, session -> work.apply(limited(session)));
    }

    @Override
    public void refresh(Consumer<Session> reload) {
        Wrapper.refresh(source, session -> reload.accept(limited(session)));
    }

    private Session limited(Session session) {
        return new ForwardingSession(session) {
            @Override
            public <A extends Answer> CompletableFuture<A> ask(Question<A> question, Call call) {
                call.addGate(() -> throttle.run(call, () -> completedFuture(true)));
                return throttle.run(call, () -> inner.ask(question, call));
            }
        };
    }
}
