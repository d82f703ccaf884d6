package io.github.wikigame.http.internal.requests;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.http.internal.client.ApiClient;
import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Redirects;
import io.github.wikigame.internal.source.Resolution;
import io.github.wikigame.internal.title.CloseTitles;
import io.github.wikigame.internal.title.Titles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Finds the articles behind typed titles. The request that opens a game also brings the goal's first backlinks. */
public final class TitleLookups {
    private final ApiClient client;
    private final ArticleSpaces spaces;
    private final String host;

    /** Takes the host's name for messages. */
    public TitleLookups(ApiClient client, ArticleSpaces spaces, String host) {
        this.client = client;
        this.spaces = spaces;
        this.host = host;
    }

    /** Answers in one request, unless a title needs a capital, may be in another namespace, or is missing. */
    public CompletableFuture<Resolution> resolve(Question.Lookup lookup, Call call) {
        Map<String, String> cleaned = new LinkedHashMap<>();
        lookup.titles().forEach(typed -> cleaned.put(typed, Titles.clean(typed)));
        return ask(cleaned, lookup.goal(), call)
                .thenCompose(first -> first.capitalised().isEmpty()
                        ? completedFuture(first)
                        : ask(first.capitalised(), null, call).thenApply(second -> {
                            first.articles().putAll(second.articles());
                            return first;
                        }))
                .thenCompose(round -> {
                    for (String typed : lookup.titles()) {
                        if (lookup.required() && !round.articles().containsKey(typed)) {
                            return CloseTitles.notFound(typed, host, prefix -> startingWith(prefix, call));
                        }
                    }
                    return completedFuture(new Resolution(Map.copyOf(round.articles()), round.headStart()));
                });
    }

    /** Takes the title to send for each typed title. */
    private CompletableFuture<Round> ask(Map<String, String> sent, @Nullable String typedGoal, Call call) {
        Parameters parameters =
                Parameters.query().withTitles("titles", sent.values()).with("redirects", "1");
        String goal = typedGoal == null ? null : sent.get(typedGoal);
        if (goal != null) {
            parameters.withRedirects(spaces);
            if (canAskForBacklinks(goal)) {
                parameters
                        .with("list", "backlinks")
                        .withRows("bl", spaces)
                        .with("bltitle", goal)
                        .with("blredirect", "1");
            }
        }
        return client.query(parameters, call, reply -> read(reply.covering(sent.values()), sent, goal))
                .thenCompose(round -> withoutAliasesFromOtherNamespaces(round, call));
    }

    /** The backlinks module fails the whole request for a title of another wiki, a special page or a bad entity. */
    private static boolean canAskForBacklinks(String title) {
        return !title.contains(":") && !title.contains(";");
    }

    private Round read(ApiReply reply, Map<String, String> sent, @Nullable String goal) {
        Round round = new Round(
                new HashMap<>(),
                new HashMap<>(),
                new HashMap<>(),
                goal == null ? Resolution.HeadStart.NONE : headStart(reply, goal));
        sent.forEach((typed, title) -> {
            String spelled = reply.normalized(title);
            ApiReply.Page itself = reply.page(spelled);
            if (itself != null && itself.isInvalid()) {
                throw new InvalidTitleException(typed, "the wiki does not allow it");
            }
            ApiReply.Page article = articleFor(reply, spelled);
            List<String> candidates = Titles.candidates(typed);
            if (article != null) {
                round.articles().put(typed, article.title());
                if (itself == null
                        && (spelled.contains(":") || !spaces.numbers().contains(0))) {
                    round.doubtfulAliases().put(typed, spelled);
                }
            } else if (candidates.size() > 1 && spelled.equals(candidates.get(0))) {
                // The wiki kept the small letter, so it tells the cases apart.
                round.capitalised().put(typed, candidates.get(1));
            }
        });
        return round;
    }

    /** Follows one redirect. The API follows them all, and so has no page for the middle of a chain. */
    private ApiReply.@Nullable Page articleFor(ApiReply reply, String title) {
        ApiReply.Page page = reply.page(reply.redirects().getOrDefault(title, title));
        return page != null && spaces.holdsArticle(page) && !reply.redirects().containsKey(page.title()) ? page : null;
    }

    private Resolution.HeadStart headStart(ApiReply reply, String sent) {
        ApiReply.Page goal = articleFor(reply, reply.normalized(sent));
        if (goal == null) {
            return Resolution.HeadStart.NONE;
        }
        Redirects redirects = reply.redirectsTo(List.of(goal.title()));
        if (!canAskForBacklinks(sent) || !goal.title().equals(reply.normalized(sent))) {
            return new Resolution.HeadStart(redirects, List.of(), false);
        }
        // A redirect to another page is listed too if its text links here, and its callers do not arrive here.
        Set<String> unseenAliases = new HashSet<>(redirects.names().keySet());
        List<ApiReply.Page> callers = new ArrayList<>();
        for (ApiReply.Page page : reply.list("backlinks")) {
            callers.addAll(unseenAliases.remove(page.title()) ? page.list("redirlinks") : List.of(page));
        }
        return new Resolution.HeadStart(
                redirects, spaces.articlesAmong(callers), reply.continuation().isEmpty() && unseenAliases.isEmpty());
    }

    /** A resolved redirect's own namespace is not in the reply, and a colon may or may not mark one. */
    private CompletableFuture<Round> withoutAliasesFromOtherNamespaces(Round round, Call call) {
        Collection<String> aliases = round.doubtfulAliases().values();
        if (aliases.isEmpty()) {
            return completedFuture(round);
        }
        return client.query(
                        Parameters.query().withTitles("titles", aliases),
                        call,
                        reply -> spaces.articlesAmong(reply.covering(aliases).pages()))
                .thenApply(allowed -> {
                    round.doubtfulAliases().forEach((typed, alias) -> {
                        if (!allowed.contains(alias)) {
                            round.articles().remove(typed);
                        }
                    });
                    return round;
                });
    }

    private CompletableFuture<List<String>> startingWith(String prefix, Call call) {
        Parameters parameters = Parameters.query()
                .with("list", "prefixsearch")
                .with("pssearch", prefix)
                .withRows("ps", spaces)
                .with("pslimit", String.valueOf(CloseTitles.PER_PREFIX));
        return client.query(parameters, call, reply -> spaces.articlesAmong(reply.list("prefixsearch")));
    }

    /** What one request told, by typed title. */
    private record Round(
            Map<String, String> articles,
            Map<String, String> capitalised,
            Map<String, String> doubtfulAliases,
            Resolution.HeadStart headStart) {}
}
