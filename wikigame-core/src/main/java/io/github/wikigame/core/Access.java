package io.github.wikigame.core;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.Abilities;
import io.github.wikigame.internal.Asker;
import io.github.wikigame.internal.LinkReader;
import io.github.wikigame.internal.LocalSearch;
import io.github.wikigame.internal.Outcome;
import io.github.wikigame.internal.Search;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * What a game has of its source, once every {@link Wrapper} has had its say.
 *
 * @param source the innermost source, which stays the same for the whole visit
 * @param reader that source as a reader, only to ask what it can do
 * @param asker the way to the reader, through caches and rate limits
 * @param memo where outcomes of earlier games are kept, if anywhere
 */
record Access(
        WikiDataSource source,
        LinkReader reader,
        Asker asker,
        @Nullable Memo memo,
        boolean fallback) {

    static Access to(WikiDataSource source) {
        LinkReader reader = source instanceof LinkReader fast ? fast : new PlainReader(source);
        return new Access(source, reader, Asker.direct(reader), null, false);
    }

    Access through(Asker outer) {
        return new Access(source, reader, outer, memo, fallback);
    }

    Access remembering(Memo outer) {
        return new Access(source, reader, asker, outer, fallback);
    }

    Access asFallback() {
        return new Access(source, reader, asker, memo, true);
    }

    Abilities abilities(Run run) {
        return run.settings().batched()
                ? reader.abilities()
                : reader.abilities().unbatched();
    }

    /** Says whether this is a user's own source, whose resolving does not prove that a page exists. */
    boolean isPlain() {
        return reader instanceof PlainReader;
    }

    /** Says whether every typed title is known to stand for itself, so that asking would be a wasted call. */
    boolean takesTitlesAsTyped() {
        return reader instanceof PlainReader plain && !plain.resolves();
    }

    @Nullable
    LocalSearch localSearch(Run run) {
        return run.settings().batched() && source instanceof LocalSearch local ? local : null;
    }

    /** Runs the search that suits the source. */
    CompletableFuture<Outcome> search(Run run, Search search) {
        run.searching(fallback, source instanceof LocalSearch dated ? dated.date() : null);
        LocalSearch local = localSearch(run);
        if (local != null) {
            return run.compute(() -> local.search(search, run));
        }
        Outcome known = memo == null ? null : memo.recall(search);
        if (known != null) {
            return completedFuture(known);
        }
        return new TitleSearch(run, this, search).start().thenApply(outcome -> {
            if (memo != null) {
                memo.remember(search, outcome);
            }
            return outcome;
        });
    }

    /**
     * Outcomes by their search. Cached replies alone would not spare a repeated game every request, because the calls
     * that the first game cancelled left nothing in the cache.
     */
    interface Memo {
        @Nullable
        Outcome recall(Search search);

        void remember(Search search, Outcome outcome);
    }
}
