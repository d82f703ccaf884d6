package io.github.wikigame.core;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.internal.wrappers.Sessions;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Answer;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.testkit.TestWiki;
import java.util.concurrent.CompletableFuture;

/** A test wiki whose links pass for prose links. */
final class ProseSource extends AbstractSource {
    private final WikiDataSource lists;

    ProseSource(TestWiki wiki) {
        this.lists = wiki.asSource();
    }

    @Override
    public boolean prose() {
        return true;
    }

    @Override
    public Abilities abilities() {
        return Abilities.of(1, 1, Abilities.Lookups.SPELLING);
    }

    @Override
    protected CompletableFuture<? extends Answer> answer(Question<?> question, Call call) {
        return Sessions.use(lists, session -> session.ask(question, call)).thenApply(Sessions.Result::value);
    }
}
