package io.github.wikigame.core.internal.search;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.core.internal.run.Plan;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Resolution;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.title.Capitals;
import io.github.wikigame.internal.title.Titles;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the articles behind typed titles, in as few calls as the source allows. */
public final class TitleResolver {
    private final Run run;
    private final Session session;
    private final Map<String, String> byTyped = new HashMap<>();
    private Resolution.HeadStart headStart = Resolution.HeadStart.NONE;
    private Resolution.HeadStart clicked = Resolution.HeadStart.NONE;
    private @Nullable String goalOfHeadStart;

    /** Starts with no title known. */
    public TitleResolver(Run run, Session session) {
        this.run = run;
        this.session = session;
    }

    /** Returns the source that it asks. */
    public Session session() {
        return session;
    }

    /** Says whether it has all that a search needs to begin: some titles as articles, and a head start for the goal. */
    boolean hasOpened(List<String> articles, String goal) {
        return goal.equals(goalOfHeadStart) && articles.stream().allMatch(title -> title.equals(byTyped.get(title)));
    }

    /** Takes the arguments of a {@link Question.Lookup}, for any number of titles. */
    public CompletableFuture<Plan> resolve(List<String> typed, boolean required, @Nullable String goal) {
        Abilities abilities = run.abilitiesOf(session);
        QuestionList questions = new QuestionList();
        if (abilities.lookups() == Abilities.Lookups.NONE) {
            typed.forEach(title -> byTyped.put(title, title));
        } else {
            for (List<String> batch : Batches.of(new LinkedHashSet<>(typed), abilities.batchSize())) {
                boolean hasGoal = goal != null && abilities.namesPerTest() > 0 && batch.contains(goal);
                Question.Lookup lookup = new Question.Lookup(batch, required, hasGoal ? goal : null, null);
                questions.ask(lookup, resolution -> learn(lookup, resolution));
            }
        }
        return run.carryOut(questions, session);
    }

    /** Finds the articles of those titles that have one. A title that no article can have fails nothing either. */
    public CompletableFuture<Plan> resolveAny(List<String> typed) {
        return resolveAny(typed, null, null);
    }

    /** Does the same, and takes a goal and a click among the titles, of which {@link #headStart()} and {@link #clicked()} may then tell. */
    public CompletableFuture<Plan> resolveAny(List<String> typed, @Nullable String goal, @Nullable Link click) {
        Abilities abilities = run.abilitiesOf(session);
        if (abilities.lookups() == Abilities.Lookups.NONE) {
            return resolve(typed, false, null);
        }
        QuestionList questions = new QuestionList();
        Batches.of(new LinkedHashSet<>(typed), abilities.batchSize())
                .forEach(batch -> askLeniently(batch, goal, click, questions));
        return run.carryOut(questions, session);
    }

    private void askLeniently(List<String> batch, @Nullable String goal, @Nullable Link click, QuestionList questions) {
        Function<Throwable, @Nullable Resolution> withoutInvalid = failure -> {
            if (!(failure instanceof InvalidTitleException invalid) || !batch.contains(invalid.title())) {
                return null;
            }
            if (batch.size() > 1) {
                askLeniently(
                        batch.stream()
                                .filter(title -> !title.equals(invalid.title()))
                                .toList(),
                        goal,
                        click,
                        questions);
            }
            return new Resolution(Map.of());
        };
        Question.Lookup lookup = new Question.Lookup(
                batch,
                false,
                goal != null && batch.contains(goal) ? goal : null,
                click != null && batch.contains(click.from()) && batch.contains(click.to()) ? click : null);
        questions.add(new Plan.Step<>(lookup, withoutInvalid, resolution -> learn(lookup, resolution)));
    }

    private void learn(Question.Lookup lookup, Resolution resolution) {
        byTyped.putAll(resolution.articles());
        if (lookup.goal() != null) {
            headStart = resolution.headStart();
            goalOfHeadStart = find(lookup.goal()).orElse(null);
        }
        if (lookup.click() != null) {
            clicked = resolution.clicked();
        }
    }

    /** Returns the article of a title that has been resolved, if it has one. */
    public Optional<String> find(String typed) {
        return Optional.ofNullable(byTyped.get(typed));
    }

    /** Returns the article of a title that is known to have one. */
    public String get(String typed) {
        return find(typed).orElseThrow();
    }

    /** Says whether a typed title reached its article through a redirect, and not by another spelling. */
    public static boolean isRedirect(String typed, String article) {
        try {
            return !typed.equals(article)
                    && !Titles.candidates(typed, title -> Capitals.guesses(title, false))
                            .contains(article);
        } catch (InvalidTitleException e) {
            // A user's own source has resolved what MediaWiki would not take for a title.
            return true;
        }
    }

    /** Returns what came with the lookup of a click. */
    public Resolution.HeadStart clicked() {
        return clicked;
    }

    /** Returns what came with the lookup of a goal. */
    Resolution.HeadStart headStart() {
        return headStart;
    }
}
