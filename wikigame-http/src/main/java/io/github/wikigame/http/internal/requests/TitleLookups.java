package io.github.wikigame.http.internal.requests;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.http.internal.client.ApiClient;
import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Redirects;
import io.github.wikigame.internal.question.Resolution;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.title.CaseScan;
import io.github.wikigame.internal.title.CloseTitles;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the articles behind typed titles. The request that opens a game also brings the goal's first backlinks.
 *
 * @param host the wiki's name in messages
 * @param prose whether only prose links count, so that a recorded one is only a candidate
 */
public record TitleLookups(ApiClient client, ArticleSpaces spaces, String host, boolean prose) {
    private static final int SCAN_BATCH = 500;
    private static final int MAX_SCAN_READS = 6;

    /** Answers in one request, unless a title may be in another namespace or is missing. */
    public CompletableFuture<Resolution> resolve(Question.Lookup lookup, Call call) {
        Findings findings = new Findings(lookup.titles());
        return complete(findings, lookup, call)
                .thenCompose(first -> lookup.required() && !findings.missing().isEmpty()
                        ? CloseTitles.notFound(findings.missing().get(0), host, prefix -> startingWith(prefix, call))
                        : completedFuture(
                                new Resolution(Map.copyOf(findings.articles()), first.headStart(), first.clicked())));
    }

    /** Asks until each typed title is settled. Returns the head starts that the first reply gave. */
    private CompletableFuture<Resolution> complete(Findings findings, Question.Lookup lookup, Call call) {
        List<String> titles = findings.toAsk(client.maxTitles());
        if (titles.isEmpty()) {
            return completedFuture(new Resolution(Map.of()));
        }
        String goal = lookup.goal() == null ? null : findings.likeliest(lookup.goal(), titles);
        Link typed = lookup.click();
        String target = typed == null ? null : findings.likeliest(typed.to(), titles);
        Link click = typed == null || target == null ? null : new Link(typed.from(), target);
        return ask(titles, goal, click, call).thenCompose(round -> {
            findings.add(round.asked(), round.articles(), round.invalid());
            round.spellings().forEach(findings::addSpelling);
            // The likeliest spelling may not be the one that the title turns out to stand for.
            BiPredicate<@Nullable String, @Nullable String> guessed = (sent, title) -> sent != null
                    && Objects.equals(
                            round.articles().get(sent), findings.articles().get(title));
            return complete(findings, new Question.Lookup(lookup.titles(), false), call)
                    .thenApply(later -> new Resolution(
                            Map.of(),
                            guessed.test(goal, lookup.goal()) ? round.headStart() : Resolution.HeadStart.NONE,
                            typed != null && guessed.test(target, typed.to())
                                    ? round.clicked()
                                    : Resolution.HeadStart.NONE));
        });
    }

    private CompletableFuture<Round> ask(List<String> sent, @Nullable String goal, @Nullable Link click, Call call) {
        // The wiki converts a title to another script only if it does not exist as it is.
        Parameters parameters = Parameters.query()
                .withTitles("titles", sent)
                .with("redirects", "1")
                .with("converttitles", "1");
        if (goal != null || click != null) {
            parameters.withRedirects(spaces);
        }
        if (!prose && click != null) {
            parameters.adding("prop", "links").with("pllimit", "max").withTitles("pltitles", List.of(click.to()));
        }
        if (goal != null && canAskForBacklinks(goal)) {
            parameters.withBacklinks(goal, spaces).with("blredirect", "1");
        }
        return client.query(parameters, call, reply -> read(reply.covering(sent), sent, goal, click))
                .thenCompose(round -> withoutAliasesFromOtherNamespaces(round, call));
    }

    /** The backlinks module fails the whole request for a title of another wiki, a special page or a bad entity. */
    private static boolean canAskForBacklinks(String title) {
        return !title.contains(":") && !title.contains(";");
    }

    private Round read(ApiReply reply, List<String> sent, @Nullable String goal, @Nullable Link click) {
        Round round = new Round(
                new HashSet<>(sent),
                sent.stream().collect(Collectors.toMap(title -> title, reply::normalized)),
                new HashMap<>(),
                new HashSet<>(),
                new HashMap<>(),
                goal == null ? Resolution.HeadStart.NONE : headStart(reply, goal),
                click == null ? Resolution.HeadStart.NONE : clicked(reply, click));
        round.asked().addAll(round.spellings().values());
        for (String title : round.asked()) {
            String spelled = reply.normalized(title);
            ApiReply.Item itself = reply.page(spelled);
            ApiReply.Item article = spaces.articleFor(reply, spelled);
            if (itself != null && itself.isInvalid()) {
                round.invalid().add(title);
            } else if (article != null) {
                round.articles().put(title, article.title());
                if (itself == null
                        && (spelled.contains(":") || !spaces.numbers().contains(0))) {
                    round.doubtfulAliases().put(title, spelled);
                }
            }
        }
        return round;
    }

    private Resolution.HeadStart clicked(ApiReply reply, Link click) {
        ApiReply.Item target = spaces.articleFor(reply, reply.normalized(click.to()));
        ApiReply.Item page = spaces.articleFor(reply, reply.normalized(click.from()));
        if (target == null || page == null) {
            return Resolution.HeadStart.NONE;
        }
        boolean linked = page.titles("links").contains(reply.normalized(click.to()));
        return new Resolution.HeadStart(
                reply.redirectsTo(List.of(target.title())), linked ? List.of(page.title()) : List.of(), false);
    }

    private Resolution.HeadStart headStart(ApiReply reply, String sent) {
        ApiReply.Item goal = spaces.articleFor(reply, reply.normalized(sent));
        if (goal == null) {
            return Resolution.HeadStart.NONE;
        }
        Redirects redirects = reply.redirectsTo(List.of(goal.title()));

        if (!canAskForBacklinks(sent)
                || reply.wasConverted(sent)
                || !goal.title().equals(reply.normalized(sent))) {
            return new Resolution.HeadStart(redirects, List.of(), false);
        }
        // A redirect to another page is listed too if its text links here, and its callers do not arrive here.
        Set<String> unseenAliases = new HashSet<>(redirects.names().keySet());
        List<ApiReply.Item> callers = new ArrayList<>();
        for (ApiReply.Item page : reply.list("backlinks")) {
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
                    round.doubtfulAliases().forEach((title, alias) -> {
                        if (!allowed.contains(alias)) {
                            round.articles().remove(title);
                        }
                    });
                    return round;
                });
    }

    /** Lists what the wiki's search box offers and, unless that is seen to ignore case, the titles in another case. */
    public CompletableFuture<List<String>> suggest(String typed, Call call) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFC).replace('_', ' ');
        CaseScan otherCases = new CaseScan("", text, SCAN_BATCH, from -> titlesFrom(from, call));
        return startingWith(typed, call)
                .thenCompose(offered ->
                        text.length() == 1 || !spaces.numbers().contains(0) || ignoresCase(text.strip(), offered)
                                ? completedFuture(offered)
                                : otherCases.addTo(offered, MAX_SCAN_READS));
    }

    /** Without an extension such as CirrusSearch, the search box changes only the first letter and the namespace. */
    private static boolean ignoresCase(String text, List<String> offered) {
        return offered.stream()
                .anyMatch(title -> !title.contains(":") && !title.regionMatches(1, text, 1, text.length() - 1));
    }

    private CompletableFuture<List<String>> titlesFrom(String from, Call call) {
        Parameters parameters = Parameters.query()
                .with("list", "allpages")
                .with("apfrom", from)
                .with("aplimit", String.valueOf(SCAN_BATCH));
        // Only the wiki knows all that no title of the main namespace can start with, such as another namespace's name.
        return Futures.recover(
                client.query(parameters, call, reply -> spaces.articlesAmong(reply.list("allpages"))),
                WikiSourceException.class,
                failure -> String.valueOf(failure.getMessage()).contains("invalidtitle")
                        ? completedFuture(List.of())
                        : CompletableFuture.failedFuture(failure));
    }

    /** Lists the titles that the wiki's own search box offers. */
    private CompletableFuture<List<String>> startingWith(String prefix, Call call) {
        Parameters parameters = Parameters.query()
                .with("list", "prefixsearch")
                .with("pssearch", prefix)
                .withRows("ps", spaces)
                .with("pslimit", String.valueOf(CloseTitles.PER_PREFIX));
        return client.query(parameters, call, reply -> spaces.articlesAmong(reply.list("prefixsearch")));
    }

    /** What one request told, by the title that was sent or the wiki's spelling of it. */
    private record Round(
            Set<String> asked,
            Map<String, String> spellings,
            Map<String, String> articles,
            Set<String> invalid,
            Map<String, String> doubtfulAliases,
            Resolution.HeadStart headStart,
            Resolution.HeadStart clicked) {}
}
