package io.github.wikigame.core;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.internal.wrappers.Wrapper;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.SourceInfo;
import io.github.wikigame.testkit.TestWiki;
import java.util.concurrent.CompletableFuture;

/** A test wiki whose links pass for prose links. */
final class ProseSource extends AbstractSource {
    private final WikiDataSource lists;

    ProseSource(TestWiki wiki) {
        this.lists = wiki.asSource();
    }

    @Override
    public SourceInfo info() {
        return new SourceInfo(Abilities.of(1, 1, Abilities.Lookups.SPELLING), Origin.LIVE, this, true, false);
    }

    @Override
    protected CompletableFuture<? extends Answer> answer(Question<?> question, Call call) {
        return Wrapper.use(lists, session -> session.ask(question, call));
    }
}
