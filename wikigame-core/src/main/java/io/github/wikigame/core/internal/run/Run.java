package io.github.wikigame.core.internal.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.Cost;
import io.github.wikigame.Limit;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.internal.Alarms;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.pacing.Budget;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.SourceInfo;
import io.github.wikigame.internal.source.Watch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One game or other request in progress: its limits, its cost so far, and the way to end it early. A run works in stages, one at a time.
 * Aborting fails the present stage at once, and every later one.
 */
public final class Run implements Watch {
    private static final long DEFAULT_PAGE_LIMIT = 1_000_000;

    private final Settings settings;
    private final Limits limits;
    private final @Nullable Thread waiter;
    private final @Nullable Observer observer;
    private final long started = System.nanoTime();
    private final long timeLimitNanos;
    private final Budget budget;
    private final AtomicInteger levels = new AtomicInteger();

    private volatile long pageLimit = Long.MAX_VALUE;
    private volatile long pagesSeen;
    private volatile long lastAnswer;
    private volatile boolean bypassesCache;
    private volatile Origin origin = Origin.LIVE;
    private volatile int fewestClicksPossible;
    private volatile List<String> bestPath = List.of();

    private volatile @Nullable RuntimeException abortCause;
    private @Nullable CompletableFuture<?> stage;
    private @Nullable Future<?> alarm;

    /** Takes the thread that waits for the result, if one does: it may as well search a snapshot itself. */
    public Run(Settings settings, Limits limits, @Nullable Observer observer, @Nullable Thread waiter) {
        this.settings = settings;
        this.limits = limits;
        this.observer = observer;
        this.waiter = waiter;
        this.timeLimitNanos = limits.time().toNanos();
        this.budget = new Budget(limits.calls(), () -> reached(Limit.CALLS));
    }

    /** Starts the work. If anybody else completes the returned future, as cancelling does, the run is aborted. */
    @SuppressWarnings("FutureReturnValueIgnored") // the callbacks only pass results on
    public <T> CompletableFuture<T> start(Supplier<CompletableFuture<T>> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        CompletableFuture<T> working = Futures.attempt(work);
        working.whenComplete((value, failure) -> {
            silenceAlarm();
            if (failure == null) {
                result.complete(value);
            } else {
                result.completeExceptionally(Futures.unwrap(failure));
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

    /** Asks one question, without its follow-ups. */
    public <A extends Answer> CompletableFuture<A> ask(Question<A> question, Session session) {
        List<A> answers = new ArrayList<>();
        QuestionList questions = new QuestionList();
        questions.ask(question, answers::add);
        return carryOut(questions, session).thenApply(done -> answers.get(0));
    }

    /** Lets work that blocks anyway wait for a stage. An interrupt aborts the run. */
    public <T> T await(CompletableFuture<T> stage) {
        try {
            // Cancelling the stage itself would skip what cleans up after it.
            return Futures.await(stage.copy());
        } catch (CancellationException e) {
            abort(e);
            throw e;
        }
    }

    @Override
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

    /** Does work that blocks, with the source's own answers in place of any cache's. */
    public <T> T bypassingCache(Supplier<T> work) {
        boolean before = bypassesCache;
        bypassesCache = true;
        try {
            return work.get();
        } finally {
            bypassesCache = before;
        }
    }

    @Override
    public boolean bypassesCache() {
        return bypassesCache;
    }

    /** Starts some work, during which the run reaches its time limit as soon as no call has been answered for a while. */
    public <T> CompletableFuture<T> whileAnswered(Duration patience, Supplier<CompletableFuture<T>> work) {
        AtomicBoolean ended = new AtomicBoolean();
        noteAnswer();
        abortIfSilent(patience.toNanos(), ended);
        return Futures.attempt(work).whenComplete((value, failure) -> ended.set(true));
    }

    void noteAnswer() {
        lastAnswer = System.nanoTime();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // an alarm that is no longer needed does nothing
    private void abortIfSilent(long patienceNanos, AtomicBoolean ended) {
        long left = patienceNanos - (System.nanoTime() - lastAnswer);
        if (!ended.get() && left > 0) {
            Alarms.after(left, () -> abortIfSilent(patienceNanos, ended));
        } else if (!ended.get()) {
            abort(reached(Limit.TIME));
        }
    }

    /** Says whether the source is a snapshot that searches itself. What it is asked costs no call. */
    public boolean isLocal(Session session) {
        return settings.batched() && session.info().isSnapshot();
    }

    /** Says what this game may ask of a source. */
    public Abilities abilitiesOf(Session session) {
        return settings.batched()
                ? session.info().abilities()
                : session.info().abilities().unbatched();
    }

    @Override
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

    /** A snapshot answers sooner than another thread would wake up. */
    Executor executorFor(Session session) {
        return isLocal(session) && Thread.currentThread().equals(waiter) ? Runnable::run : this::execute;
    }

    private void execute(Runnable task) {
        try {
            settings.executor().execute(task);
        } catch (RejectedExecutionException e) {
            throw new WikiGameException(
                    "The executor refused a task of this game. It is shut down or full: give it a longer queue,"
                            + " play fewer games at once, or lower maxCallsInFlight.",
                    e);
        }
    }

    /** Fails the present stage, and every later one. */
    public void abort(RuntimeException cause) {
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
    public void startSearch(SourceInfo source) {
        origin = source.origin();
        pageLimit = requireNonNullElse(limits.pages(), source.isSnapshot() ? Long.MAX_VALUE : DEFAULT_PAGE_LIMIT);
        fewestClicksPossible = 0;
        bestPath = List.of();
        levels.set(0);
    }

    Call newCall() {
        return Call.of(this, this::execute, waiter)
                .bypassingCache(bypassesCache)
                .withPagesLeft(Math.max(0, pageLimit - pagesSeen));
    }

    /** Makes a call to the source, counted and reported. */
    <A extends Answer> CompletableFuture<A> call(Session session, Question<A> question, Call call) {
        if (!isLocal(session)) {
            budget.charge(call);
        }
        long before = System.nanoTime();
        CompletableFuture<A> answer = Futures.attempt(() -> session.ask(question, call));
        return observer == null
                ? answer
                : answer.whenComplete((value, failure) -> observer.call(
                        question.titles(),
                        System.nanoTime() - before,
                        call.isCancelled(),
                        failure == null ? null : Futures.unwrap(failure)));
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
        if (observer != null) {
            observer.level(levels.incrementAndGet(), forwardFrontier, backwardFrontier, cost());
        }
    }

    SearchLimitException reached(Limit limit) {
        return new SearchLimitException(limit, fewestClicksPossible, bestPath);
    }

    long callsLeft() {
        return budget.left();
    }

    Settings settings() {
        return settings;
    }

    /** Says where the last search's answer came from. */
    public Origin origin() {
        return origin;
    }

    /** Notes what has become known of that since. */
    public void setOrigin(Origin origin) {
        this.origin = origin;
    }

    /** Returns what the game has used so far. */
    public Cost cost() {
        return new Usage(budget.spent(), pagesSeen, Duration.ofNanos(elapsedNanos()));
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
