package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.internal.Abilities;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.Question;
import io.github.wikigame.internal.Resolution;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Finds the articles behind a game's typed titles, in as few calls as the source allows. */
final class Articles {
    private final Run run;
    private final Access access;
    private final Map<String, String> byTyped = new HashMap<>();
    private Resolution.HeadStart headStart = Resolution.HeadStart.NONE;

    Articles(Run run, Access access) {
        this.run = run;
        this.access = access;
    }

    /** Takes the arguments of a {@link Question.Lookup}, for any number of titles. */
    CompletableFuture<Plan> resolve(List<String> typed, boolean required, @Nullable String goal) {
        QuestionList questions = new QuestionList();
        if (access.takesTitlesAsTyped()) {
            typed.forEach(title -> byTyped.put(title, title));
        } else {
            Abilities abilities = access.abilities(run);
            for (List<String> batch : Batches.of(new LinkedHashSet<>(typed), abilities.batchSize())) {
                boolean hasGoal = goal != null && abilities.namesPerTest() > 0 && batch.contains(goal);
                questions.ask(new Question.Lookup(batch, required, hasGoal ? goal : null), resolution -> {
                    byTyped.putAll(resolution.articles());
                    if (hasGoal) {
                        headStart = resolution.headStart();
                    }
                });
            }
        }
        return Dispatcher.carryOut(run, access, questions);
    }

    boolean has(String typed) {
        return byTyped.containsKey(typed);
    }

    String get(String typed) {
        return requireNonNull(byTyped.get(typed));
    }

    Resolution.HeadStart headStart() {
        return headStart;
    }
}
