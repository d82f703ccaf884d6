package io.github.wikigame.core.internal.solve;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Banned;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.title.Titles;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Works out which articles some rules ban on a source, once, and keeps that for all games of one {@link WikiGame}. */
public final class BanResolver {
    private static final Logger LOG = LoggerFactory.getLogger(BanResolver.class);
    private static final Duration EXPIRY = Duration.ofHours(1);
    private static final int MOST_TITLES = 2_000_000;
    private static final int WEIGHT_OF_AN_ENTRY = 100;

    /** A source that has been swapped out takes its bans with it. */
    private final LoadingCache<Object, AsyncCache<Rules, Banned>> bySource = Caffeine.newBuilder()
            .weakKeys()
            .executor(Runnable::run)
            .build(source -> Caffeine.newBuilder()
                    .expireAfterWrite(EXPIRY)
                    .maximumWeight(MOST_TITLES)
                    .weigher((Rules rules, Banned found) ->
                            Math.min(MOST_TITLES / 2, WEIGHT_OF_AN_ENTRY + found.weight()))
                    .executor(Runnable::run)
                    .buildAsync());

    /** Starts with nothing known. */
    public BanResolver() {}

    CompletableFuture<Banned> resolve(List<Rules> bans, Run run, Session session) {
        CompletableFuture<Banned> all = completedFuture(Banned.NONE);
        for (Rules ban : bans) {
            all = all.thenCompose(before -> resolve(ban, run, session).thenApply(before::and));
        }
        return all;
    }

    /** Games that start together wait for the first. If that one fails or is cancelled, another takes over. */
    CompletableFuture<Banned> resolve(Rules ban, Run run, Session session) {
        if (session.info().isSnapshot()) {
            // It keeps them itself, for its own search.
            return run.ask(new Question.Bans(ban), session);
        }
        ConcurrentMap<Rules, CompletableFuture<Banned>> known =
                bySource.get(session.info().identity()).asMap();
        return Futures.repeat(() -> {
            CompletableFuture<@Nullable Banned> mine = new CompletableFuture<>();
            CompletableFuture<Banned> theirs = known.putIfAbsent(ban, mine);
            if (theirs != null) {
                return run.after(theirs.thenApply(Optional::ofNullable));
            }
            return Futures.attempt(() -> read(ban, run, session))
                    .whenComplete((found, failure) -> {
                        if (failure != null) {
                            known.remove(ban, mine);
                        }
                        mine.complete(found);
                    })
                    .thenApply(Optional::of);
        });
    }

    private static CompletableFuture<Banned> read(Rules ban, Run run, Session session) {
        List<String> listed = ban.avoided();
        Map<Question.Members, Set<String>> classes = new LinkedHashMap<>();
        QuestionList questions = new QuestionList();
        for (Question.Members members : Question.Members.bannedBy(ban)) {
            Set<String> titles = classes.computeIfAbsent(members, first -> new HashSet<>());
            questions.read(members, pages -> titles.addAll(pages.titles()));
        }
        TitleResolver articles = new TitleResolver(run, session);
        return run.carryOut(questions, session)
                .thenCompose(done -> articles.resolveAny(listed))
                .thenApply(done -> {
                    Set<String> titles = new HashSet<>();
                    List<String> missing = new ArrayList<>();
                    listed.forEach(
                            typed -> articles.find(typed).ifPresentOrElse(titles::add, () -> missing.add(typed)));
                    classes.forEach((members, found) -> {
                        titles.addAll(found);
                        if (found.isEmpty() && members instanceof Question.Category category) {
                            missing.add("Category:" + category.name());
                        }
                    });
                    if (!missing.isEmpty()) {
                        LOG.warn(
                                "{} of the bans name no article, such as {}",
                                missing.size(),
                                Titles.quote(missing.get(0)));
                    }
                    Predicate<String> bans = ban.conditions().stream().reduce(titles::contains, Predicate::or);
                    return new Banned(title -> true, bans, List.copyOf(missing), listed.size() + titles.size());
                });
    }
}
