package io.github.wikigame.core.internal.wrappers;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.Answer;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.LocalSearch;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.Outcome;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Search;
import io.github.wikigame.internal.source.Session;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Passes everything on, so that a wrapper overrides only what it changes and loses nothing else. */
abstract class ForwardingSession implements Session {
    volatile Session inner;

    ForwardingSession(Session inner) {
        this.inner = inner;
    }

    @Override
    public Abilities abilities() {
        return inner.abilities();
    }

    @Override
    public <A extends Answer> CompletableFuture<A> ask(Question<A> question, Call call) {
        return Futures.attempt(() -> inner.ask(question, call));
    }

    @Override
    public Origin origin() {
        return inner.origin();
    }

    @Override
    public Object source() {
        return inner.source();
    }

    @Override
    public @Nullable LocalSearch localSearch() {
        return inner.localSearch();
    }

    @Override
    public boolean knowsSelfLinks() {
        return inner.knowsSelfLinks();
    }

    @Override
    public boolean prose() {
        return inner.prose();
    }

    @Override
    public CompletableFuture<Optional<Outcome>> recall(Search search) {
        return inner.recall(search);
    }

    @Override
    public void remember(Search search, Outcome outcome) {
        inner.remember(search, outcome);
    }

    @Override
    public void distrustCache() {
        inner.distrustCache();
    }

    @Override
    public boolean fallBack(WikiSourceException failure) {
        return inner.fallBack(failure);
    }

    @Override
    public void end(@Nullable Throwable failure) {
        inner.end(failure);
    }
}
