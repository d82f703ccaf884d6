package org.example.service;

import io.micrometer.observation.Observation;
import io.micrometer.observation.ObservationRegistry;
import org.aspectj.lang.ProceedingJoinPoint;
import org.aspectj.lang.annotation.Around;
import org.aspectj.lang.annotation.Aspect;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Times each solve, as {@code @Observed} would on a class of your own. For that, Spring puts the game behind a proxy. */
@Aspect
@Component
class SolveObserver {
    private final ObservationRegistry observations;

    SolveObserver(ObservationRegistry observations) {
        this.observations = observations;
    }

    @Around("execution(* io.github.wikigame.WikiGame.solve(..))")
    @Nullable
    Object observe(ProceedingJoinPoint solve) throws Throwable {
        return Observation.createNotStarted("wikigame.solve", observations).observeChecked(() -> solve.proceed());
    }
}
