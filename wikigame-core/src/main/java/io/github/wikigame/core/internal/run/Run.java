package io.github.wikigame.core.internal.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.Cost;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Limit;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.internal.Alarms;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.Answer;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.LocalSearch;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Session;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One game in progress: its limits, its cost so far, and the way to end it early. A run works in stages, one at a time.
 * Aborting fails the present stage at once, and every later one.
 */
public final class Run implements LocalSearch.Watch {
    private static final long DEFAULT_PAGE_LIMIT = 1_000_000;

    private final Settings settings;
    private final GameRequest request;
    private final @Nullable Thread waiter;
    private final @Nullable Events events;
    private final long started = System.nanoTime();
    private final long timeLimitNanos;
    private final long callBudget;
    private final AtomicLong calls = new AtomicLong();
    private final AtomicInteger levels = new AtomicInteger();

    private volatile long pageLimit = Long.MAX_VALUE;
    private volatile long pagesSeen;
    private volatile int fewestClicksPossible;
    private volatile List<String> bestPath = List.of();

    private volatile @Nullable RuntimeException abortCause;
    private @Nullable CompletableFuture<?> stage;
    private @Nullable Future<?> alarm;

    /** Takes the thread that waits for the result, if one does: it may as well search a snapshot itself. */
    public Run(Settings settings, GameRequest request, @Nullable Thread waiter) {
        this.settings = settings;
        this.request = request;
        this.waiter = waiter;
        this.events = settings.listener() == null ? null : new Events(request, settings.listener());
        this.timeLimitNanos = Checks.positive(request.timeLimit().orElse(settings.timeLimit()), "timeLimit")
                .toNanos();
        this.callBudget = request.callBudget().orElse(settings.callBudget());
    }

    /** Starts the work. If anybody else completes the returned future, as cancelling does, the run is aborted. */
    @SuppressWarnings("FutureReturnValueIgnored") // the callbacks only pass results on
    public <T> CompletableFuture<T> start(Function<Run, CompletableFuture<T>> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        CompletableFuture<T> working = Futures.attempt(() -> {
            if (settings.executor() instanceof GameExecutor executor) {
                executor.admit(this);
            }
            return work.apply(this);
        });
        working.whenComplete((value, failure) -> {
            silenceAlarm();
            if (failure == null) {
                result.complete(value);
            } else {
                result.completeExceptionally(Futures.unwrap(failure));
            }
            if (settings.executor() instanceof GameExecutor executor) {
                executor.dismiss(this);
            }
        });
        result.whenComplete((value, failure) -> {
            if (!working.isDone()) {
                abort(new CancellationException("The game was cancelled"));
            }
        });
        return result;
    }

    /** Completes when the plan is done, or fails with the first failure. By then the other calls have been cancelled. */
    public CompletableFuture<Plan> carryOut(Plan plan, Session session) {
        return Dispatcher.carryOut(this, session, plan);
    }

    /** Waits, without a thread, for a future that cannot fail and is not this game's to cancel. */
    @SuppressWarnings("FutureReturnValueIgnored") // the callbacks only pass results on
    public <T> CompletableFuture<T> after(CompletableFuture<T> signal) {
        if (signal.isDone()) {
            return signal;
        }
        CompletableFuture<T> next = newStage();
        Call call = newCall();
        next.exceptionally(failure -> {
            call.cancel();
            return null;
        });
        call.after(signal, () -> signal).whenComplete((value, failure) -> {
            if (failure == null) {
                next.complete(value);
            } else {
                next.completeExceptionally(Futures.unwrap(failure));
            }
        });
        return next;
    }

    /** Plays a game, and tells the listener how it ended. The result is made only if somebody listens. */
    public <T> CompletableFuture<T> reporting(Supplier<CompletableFuture<T>> game, Function<T, GameResult> result) {
        return events == null
                ? game.get()
                : Futures.attempt(game)
                        .whenComplete((value, failure) ->
                                events.ended(failure == null ? result.apply(value) : null, failure));
    }

    /** Says what this game may ask of a source. */
    public Abilities abilitiesOf(Session session) {
        return settings.batched() ? session.abilities() : session.abilities().unbatched();
    }

    /** Does work that needs no source call. */
    public <T> CompletableFuture<T> compute(Supplier<T> work) {
        if (Thread.currentThread().equals(waiter)) {
            return completedFuture(work.get());
        }
        CompletableFuture<T> computed = newStage();
        return computed.completeAsync(work, this::execute);
    }

    /** Returns a future for the caller to complete, unless the run is aborted first. */
    synchronized <T> CompletableFuture<T> newStage() {
        checkNotAborted();
        if (alarm == null) {
            alarm = Alarms.after(timeLimitNanos - elapsedNanos(), () -> abort(reached(Limit.TIME)));
        }
        CompletableFuture<T> next = new CompletableFuture<>();
        stage = next;
        return next;
    }

    void execute(Runnable task) {
        try {
            (settings.executor() instanceof GameExecutor executor ? executor.threads() : settings.executor())
                    .execute(task);
        } catch (RejectedExecutionException e) {
            throw new WikiGameException(
                    "The executor refused a task of this game. It is shut down or full: give it a longer queue,"
                            + " play fewer games at once, or lower maxCallsInFlight.",
                    e);
        }
    }

    void abort(RuntimeException cause) {
        CompletableFuture<?> present;
        synchronized (this) {
            if (abortCause != null) {
                return;
            }
            abortCause = cause;
            present = stage;
        }
        if (present != null) {
            present.completeExceptionally(cause);
        }
    }

    /** Notes that a search starts, which happens more than once after a fallback or a banned link. */
    public void startSearch(boolean snapshot) {
        pageLimit = request.pageLimit()
                .orElse(requireNonNullElse(settings.pageLimit(), snapshot ? Long.MAX_VALUE : DEFAULT_PAGE_LIMIT));
        fewestClicksPossible = 0;
        bestPath = List.of();
        levels.set(0);
    }

    Call newCall() {
        return Call.of(this, this::execute, waiter).withPagesLeft(Math.max(0, pageLimit - pagesSeen));
    }

    /** Makes a call to the source, counted and reported. */
    <A extends Answer> CompletableFuture<A> ask(Session session, Question<A> question, Call call) {
        countCall();
        call.addGate(() -> completedFuture(countCall()));
        long before = System.nanoTime();
        CompletableFuture<A> answer = Futures.attempt(() -> session.ask(question, call));
        return events == null
                ? answer
                : answer.whenComplete((value, failure) -> events.call(
                        question.titles(),
                        System.nanoTime() - before,
                        call.isCancelled(),
                        failure == null ? null : Futures.unwrap(failure)));
    }

    private long countCall() {
        long before = calls.getAndUpdate(made -> Math.min(made + 1, callBudget));
        if (before == callBudget) {
            throw reached(Limit.CALLS);
        }
        return before + 1;
    }

    /** Notes a path that is real, for the case that the game is stopped. */
    public void foundPath(List<String> path) {
        bestPath = path;
    }

    /** Notes how far the search is, without stopping it. */
    public void progress(int fewestClicksPossible, long pagesSeen) {
        this.fewestClicksPossible = fewestClicksPossible;
        this.pagesSeen = pagesSeen;
    }

    @Override
    public void checkpoint(int fewestClicksPossible, long pagesSeen) {
        progress(fewestClicksPossible, pagesSeen);
        checkNotAborted();
        if (Thread.currentThread().isInterrupted() && Thread.currentThread().equals(waiter)) {
            throw Futures.interrupted();
        }
        if (pagesSeen > pageLimit) {
            throw reached(Limit.PAGES);
        }
        if (elapsedNanos() > timeLimitNanos) {
            throw reached(Limit.TIME);
        }
    }

    @Override
    public void finished(long pagesSeen) {
        this.pagesSeen = pagesSeen;
    }

    @Override
    public void level(int forwardFrontier, int backwardFrontier) {
        if (events != null) {
            events.level(levels.incrementAndGet(), forwardFrontier, backwardFrontier, cost());
        }
    }

    SearchLimitException reached(Limit limit) {
        return new SearchLimitException(limit, fewestClicksPossible, bestPath);
    }

    long callsLeft() {
        return callBudget - calls.get();
    }

    /** Returns the game's settings. */
    public Settings settings() {
        return settings;
    }

    /** Returns what is played. */
    public GameRequest request() {
        return request;
    }

    /** Returns what the game has used so far. */
    public Cost cost() {
        return new Usage(calls.get(), pagesSeen, Duration.ofNanos(elapsedNanos()));
    }

    private long elapsedNanos() {
        return System.nanoTime() - started;
    }

    private void checkNotAborted() {
        RuntimeException cause = abortCause;
        if (cause != null) {
            throw cause;
        }
    }

    private synchronized void silenceAlarm() {
        if (alarm != null) {
            alarm.cancel(false);
        }
    }

    private record Usage(long sourceCalls, long pagesSeen, Duration time) implements Cost {}
}
