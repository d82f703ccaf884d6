package io.github.wikigame.core.internal.search;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.core.internal.run.Plan;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Reply;
import io.github.wikigame.internal.source.Abilities;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The calls that ask one thing of a whole level: a question for each batch of pages, made only when its turn comes, and
 * their follow-ups. It also guesses how many links are left to read, which is how a hub is noticed before it is drained.
 */
final class LevelReader<A extends Reply<A>> {
    private static final int LINKS_PER_PAGE = 50;
    private static final int FIRST_SMALL_BATCH = 3;

    private final List<String> pages;
    private final int batchSize;
    private final int answersPerExtraCall;
    private final @Nullable Supplier<A> ifMissing;
    private final Deque<Part<A>> followUps = new ArrayDeque<>();

    /** The follow-ups about one page, which come last: it may be a hub that need not be read at all. */
    private final Queue<Part<A>> longLists = new ArrayDeque<>();

    private final List<Part<A>> inFlight = new ArrayList<>();
    private int pagesAsked;
    private int answered;
    private long linksLeft;

    LevelReader(List<String> pages, Abilities abilities, @Nullable Supplier<A> ifMissing) {
        this.pages = pages;
        this.batchSize = abilities.batchSize();
        // A source that tests names pays by the request, even for one that is cancelled.
        this.answersPerExtraCall = abilities.namesPerTest() > 0 ? 16 : 2;
        this.ifMissing = ifMissing;
        this.linksLeft = (long) pages.size() * LINKS_PER_PAGE;
    }

    /**
     * Returns the next call, or null if the level must wait.
     *
     * @param handler takes each reply, with the batch that it is about
     */
    Plan.@Nullable Step<A> next(
            Order order, Function<List<String>, Question<A>> questionFor, BiConsumer<List<String>, A> handler) {
        // A batch is costly and often ends the game, so more run at once only as a level proves to be long.
        if (batchSize > 1 && inFlight.size() > answered / answersPerExtraCall) {
            return null;
        }
        boolean batchGoesOn = !followUps.isEmpty() || (isWaiting() && pagesAsked <= batchSize);
        Part<A> part = hasUnaskedPages() && !hasShortFollowUp() && !(order == Order.BATCH_BY_BATCH && batchGoesOn)
                ? nextBatch(order == Order.SMALL_BATCHES_FIRST, questionFor)
                : (followUps.isEmpty() ? longLists : followUps).poll();
        if (part == null) {
            return null;
        }
        inFlight.add(part);
        return new Plan.Step<>(
                part.question(),
                failure -> failure instanceof PageNotFoundException && ifMissing != null ? ifMissing.get() : null,
                reply -> {
                    account(part, reply);
                    handler.accept(part.batch(), reply);
                });
    }

    boolean hasUnaskedPages() {
        return pagesAsked < pages.size();
    }

    /** Such a follow-up comes before all else. */
    boolean hasShortFollowUp() {
        return !followUps.isEmpty() && followUps.getFirst().question().isShort();
    }

    boolean isWaiting() {
        return !inFlight.isEmpty();
    }

    boolean isFinished() {
        return !hasUnaskedPages() && followUps.isEmpty() && longLists.isEmpty() && !isWaiting();
    }

    /** Lists the pages whose lists have not been read to their end, those that have proved longest first. */
    Stream<String> unfinished() {
        Stream<String> begun = Stream.of(longLists, followUps, inFlight)
                .flatMap(Collection::stream)
                .flatMap(Part::pages);
        return Stream.concat(begun.distinct(), pages.subList(pagesAsked, pages.size()).stream());
    }

    int answered() {
        return answered;
    }

    /** Returns the calls so far for each page that has been asked about, which is too few while batches are unfinished. */
    double callsPerPage() {
        return (double) answered / Math.max(1, pagesAsked);
    }

    long linksLeft() {
        return linksLeft;
    }

    private Part<A> nextBatch(boolean startSmall, Function<List<String>, Question<A>> questionFor) {
        int from = pagesAsked;
        pagesAsked = Math.min(
                pages.size(), from + (startSmall ? Math.min(batchSize, FIRST_SMALL_BATCH + 3 * from) : batchSize));
        List<String> batch = List.copyOf(pages.subList(from, pagesAsked));
        return new Part<>(batch, questionFor.apply(batch), 0, (long) batch.size() * LINKS_PER_PAGE);
    }

    /** List lengths have a heavy tail: the longer one has proved to be, the more of it is likely to be left. */
    private void account(Part<A> part, A reply) {
        inFlight.remove(part);
        answered++;
        linksLeft -= part.linksLeft();
        int branches = reply.followUps().size();
        for (Question<A> followUp : reply.followUps()) {
            long read = (part.linksRead() + reply.weight()) / branches;
            long left = Math.max(LINKS_PER_PAGE, Math.max((part.linksLeft() - reply.weight()) / branches, 2 * read));
            Part<A> next = new Part<>(part.batch(), followUp, read, left);
            if (followUp.isShort()) {
                followUps.addFirst(next);
            } else {
                (next.pages().count() == 1 ? longLists : followUps).add(next);
            }
            linksLeft += left;
        }
    }

    /** What to ask first. */
    enum Order {
        /** The first reply of every batch, since any may end the game. */
        BATCHES_FIRST,
        /** The same, beginning with a few pages. */
        SMALL_BATCHES_FIRST,
        /** Each batch to its end, and the first one alone, since it shows what the others will cost. */
        BATCH_BY_BATCH
    }

    private record Part<A extends Answer>(List<String> batch, Question<A> question, long linksRead, long linksLeft) {
        Stream<String> pages() {
            return question.unfinishedOf(batch).stream();
        }
    }
}
