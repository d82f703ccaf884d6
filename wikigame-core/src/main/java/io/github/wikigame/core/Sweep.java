package io.github.wikigame.core;

import io.github.wikigame.internal.Query;
import io.github.wikigame.internal.Reply;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The calls that read one level: a query for each batch of pages, made only when its turn comes, and their follow-ups.
 * It also guesses how many links are left to read, which is how a hub is noticed before it is drained.
 */
final class Sweep {
    private static final int LINKS_PER_PAGE = 50;
    private static final int FIRST_SMALL_BATCH = 3;

    private final List<String> pages;
    private final int batchSize;
    private final Function<List<String>, Query> queryFor;
    private final boolean pagesMayVanish;
    private final Queue<Strand> followUps = new ArrayDeque<>();
    private int pagesAsked;
    private int inFlight;
    private int answered;
    private long linksLeft;

    Sweep(List<String> pages, int batchSize, boolean pagesMayVanish, Function<List<String>, Query> queryFor) {
        this.pages = pages;
        this.batchSize = batchSize;
        this.pagesMayVanish = pagesMayVanish;
        this.queryFor = queryFor;
        this.linksLeft = (long) pages.size() * LINKS_PER_PAGE;
    }

    /** Returns the next call, or null if the sweep must wait. */
    Plan.@Nullable Step<Reply> next(boolean startSmall, BiConsumer<Query, Reply> handler) {
        // A batch is costly and often ends the game, so more run at once only as a level proves to be long.
        if (batchSize > 1 && inFlight > answered / 2) {
            return null;
        }
        Strand strand = pagesAsked < pages.size() ? nextBatch(startSmall) : followUps.poll();
        if (strand == null) {
            return null;
        }
        inFlight++;
        return new Plan.Step<>(strand.query(), pagesMayVanish ? Reply.EMPTY : null, reply -> {
            account(strand, reply);
            handler.accept(strand.query(), reply);
        });
    }

    boolean isFinished() {
        return pagesAsked == pages.size() && followUps.isEmpty() && inFlight == 0;
    }

    long linksLeft() {
        return linksLeft;
    }

    /** Adds to the guess for as long as the sweep lasts. */
    void expectMore(long links) {
        linksLeft += links;
    }

    private Strand nextBatch(boolean startSmall) {
        int from = pagesAsked;
        pagesAsked = Math.min(
                pages.size(), from + (startSmall ? Math.min(batchSize, FIRST_SMALL_BATCH + 3 * from) : batchSize));
        return new Strand(
                queryFor.apply(List.copyOf(pages.subList(from, pagesAsked))),
                0,
                (long) (pagesAsked - from) * LINKS_PER_PAGE);
    }

    /** List lengths have a heavy tail: the longer one has proved to be, the more of it is likely to be left. */
    private void account(Strand strand, Reply reply) {
        inFlight--;
        answered++;
        linksLeft -= strand.linksLeft();
        int branches = reply.followUps().size();
        for (Query followUp : reply.followUps()) {
            long read = (strand.linksRead() + reply.weight()) / branches;
            long left = Math.max(LINKS_PER_PAGE, Math.max((strand.linksLeft() - reply.weight()) / branches, 2 * read));
            followUps.add(new Strand(followUp, read, left));
            linksLeft += left;
        }
    }

    private record Strand(Query query, long linksRead, long linksLeft) {}
}
