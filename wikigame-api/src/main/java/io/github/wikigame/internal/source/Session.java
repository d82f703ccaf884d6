package io.github.wikigame.internal.source;

import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Search;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** A source as one game sees it, from start to end. */
public interface Session {
    /** Says what is being asked. */
    SourceInfo info();

    /**
     * Gets the answer. It works, and blocks, on the calling thread; to wait for anything but the source itself it returns,
     * and goes on with {@link Call#after}. It may throw in place of failing the future.
     */
    <A extends Answer> CompletableFuture<A> ask(Question<A> question, Call call);

    /** Says whether any answer so far came from a cache, and so may be older than the wiki. */
    default boolean hasUsedCache() {
        return false;
    }

    /** Finds the outcome of a search. A snapshot searches itself and a cache may know it; others leave it to questions. */
    default CompletableFuture<Outcome> solve(
            Search search, Watch watch, Supplier<CompletableFuture<Outcome>> byQuestions) {
        return byQuestions.get();
    }

    /** Lends the work a reader, whose searches the watch can stop. Only a {@linkplain SourceInfo#isSnapshot() snapshot} has one. */
    default <T> T read(Watch watch, Function<SnapshotReader, T> work) {
        throw new IllegalStateException("Only a snapshot can be read without questions");
    }
}
