package io.github.wikigame.core.internal.wrappers;

import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.SnapshotReader;
import io.github.wikigame.internal.source.SourceInfo;
import io.github.wikigame.internal.source.Watch;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** Passes everything on, so that a wrapper overrides only what it changes. */
abstract class ForwardingSession implements Session {
    final Session inner;

    ForwardingSession(Session inner) {
        this.inner = inner;
    }

    @Override
    public SourceInfo info() {
        return inner.info();
    }

    @Override
    public boolean hasUsedCache() {
        return inner.hasUsedCache();
    }

    @Override
    public <A extends Answer> CompletableFuture<A> ask(Question<A> question, Call call) {
        return Futures.attempt(() -> inner.ask(question, call));
    }

    @Override
    public CompletableFuture<Outcome> solve(
            Search search, Watch watch, Supplier<CompletableFuture<Outcome>> byQuestions) {
        return inner.solve(search, watch, byQuestions);
    }

    @Override
    public <T> T read(Watch watch, Function<SnapshotReader, T> work) {
        return inner.read(watch, work);
    }
}
