package io.github.wikigame.core.internal.run;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.Limit;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Session;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Carries out a {@link Plan} on the game's executor, with a bounded number of calls in flight.
 *
 * <p>No thread waits here. Whichever thread finishes a call hands in its answer and, unless another is already doing so,
 * feeds the answers to the plan and starts more calls. That is a loop and not a recursion, so an executor that runs tasks
 * on the calling thread works at any depth.
 */
final class Dispatcher {
    private final Run run;
    private final Session session;
    private final Plan plan;
    private final int maxInFlight;
    private final CompletableFuture<Plan> done;
    private final Set<Call> inFlight = ConcurrentHashMap.newKeySet();
    private final Queue<Runnable> arrivals = new ConcurrentLinkedQueue<>();
    private final AtomicInteger wakeUps = new AtomicInteger();

    private Dispatcher(Run run, Session session, Plan plan) {
        this.run = run;
        this.session = session;
        this.plan = plan;
        this.maxInFlight = Math.min(
                run.settings().maxCallsInFlight(), session.info().abilities().concurrency());
        this.done = run.newStage();
    }

    /** See {@link Run#carryOut}. */
    static CompletableFuture<Plan> carryOut(Run run, Session session, Plan plan) {
        if (plan.isDone()) {
            return completedFuture(plan);
        }
        Dispatcher dispatcher = new Dispatcher(run, session, plan);
        CompletableFuture<Plan> ended =
                dispatcher.done.whenComplete((same, failure) -> dispatcher.inFlight.forEach(Call::cancel));
        dispatcher.wakeUp();
        return ended;
    }

    private void wakeUp() {
        if (wakeUps.getAndIncrement() > 0) {
            return;
        }
        try {
            int seen = 1;
            while (seen > 0) {
                advance();
                seen = wakeUps.addAndGet(-seen);
            }
        } catch (Throwable e) {
            done.completeExceptionally(e);
        }
    }

    /** Reads every answer before it starts another call, since any of them may end the plan. */
    private void advance() {
        while (!done.isDone()) {
            Runnable arrival = arrivals.poll();
            if (plan.isDone()) {
                done.complete(plan);
            } else if (arrival != null) {
                arrival.run();
            } else if (!startOne()) {
                return;
            }
        }
    }

    private boolean startOne() {
        long callsLeft = run.isLocal(session) ? Long.MAX_VALUE : run.callsLeft();
        if (callsLeft == 0 && inFlight.isEmpty()) {
            throw run.reached(Limit.CALLS);
        }
        Plan.Step<?> step = inFlight.size() < Math.min(maxInFlight, callsLeft) ? plan.next() : null;
        if (step == null) {
            return false;
        }

        Call call = run.newCall();
        inFlight.add(call);
        // An abort may have cancelled the calls in flight just before this one joined them.
        if (!done.isDone()) {
            run.executorFor(session).execute(() -> perform(step, call));
        }
        return true;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the callback hands everything in
    private <A extends Answer> void perform(Plan.Step<A> step, Call call) {
        call.run(() -> run.call(session, step.question(), call)).whenComplete((answer, wrapped) -> {
            // A source that was interrupted may have returned half a list.
            Throwable failure = call.isCancelled()
                    ? new CancellationException("The call was cancelled")
                    : wrapped == null ? null : Futures.unwrap(wrapped);
            arrivals.add(() -> {
                inFlight.remove(call);
                A usable = failure == null ? answer : step.recovery().apply(failure);
                if (usable != null) {
                    run.noteAnswer();
                    step.handler().accept(usable);
                } else {
                    done.completeExceptionally(failure);
                }
            });
            wakeUp();
        });
    }
}
