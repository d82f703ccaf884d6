package io.github.wikigame.http.internal.requests;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Neighbours;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Redirects;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Asks for the pages that link to some names.
 *
 * <p>Since MediaWiki 1.43, a batch makes the database sort all of its backlinks for every request. So a hub is taken out
 * of its batch once it shows itself, and a name alone is read from the list module, which needs no sort.
 *
 * @param withRedirects whether the names are articles, whose redirects' backlinks count too
 * @param begun the names that earlier replies had rows for
 * @param finished those of them that have no more
 */
record BacklinksRequest(
        Map<String, String> names, boolean withRedirects, Set<String> begun, Set<String> finished, Continuation at)
        implements ApiRequest<Neighbours> {
    private static final int SHORT_REPLIES = 3;

    BacklinksRequest(Map<String, String> names, boolean withRedirects) {
        this(Map.copyOf(names), withRedirects, Set.of(), Set.of(), Continuation.START);
    }

    @Override
    public List<String> titles() {
        return names.values().stream().distinct().sorted().toList();
    }

    @Override
    public List<String> unfinishedOf(List<String> batch) {
        return unfinishedNames().map(names::get).distinct().sorted().toList();
    }

    /** Few pages link to a redirect, so a batch of those seldom takes more than a few replies. */
    @Override
    public boolean isShort() {
        return at.replies() < SHORT_REPLIES
                && names.entrySet().stream().noneMatch(name -> name.getKey().equals(name.getValue()));
    }

    private Stream<String> unfinishedNames() {
        return names.keySet().stream().filter(name -> !finished.contains(name));
    }

    @Override
    public Parameters parameters(ArticleSpaces spaces) {
        Parameters parameters = Parameters.about(names.keySet(), at);
        if (withRedirects) {
            parameters.with("prop", "info").withRedirects(spaces);
        }
        return names.size() == 1
                ? parameters.withBacklinks(names.keySet().iterator().next(), spaces)
                : parameters.withCallers("linkshere", "lh", spaces);
    }

    @Override
    public Neighbours read(ApiReply reply, ArticleSpaces spaces) {
        reply.checkNotRenamed(withRedirects ? names.keySet() : Set.of());
        Map<String, List<String>> callers = callers(reply, spaces);
        List<Link> links = new ArrayList<>();
        callers.forEach((name, pages) ->
                pages.forEach(page -> links.add(new Link(page, requireNonNull(names.get(name))))));
        Redirects redirects = withRedirects ? reply.redirectsTo(names.keySet()) : Redirects.UNKNOWN;
        List<BacklinksRequest> rest = at.after(reply)
                .map(next -> rest(callers, reply.rowLimit() / 2, !withRedirects || redirects.complete(), next))
                .orElse(List.of());
        Set<String> done = new HashSet<>(names.keySet());
        rest.forEach(request -> request.unfinishedNames().forEach(done::remove));
        List<Question<Neighbours>> followUps = new ArrayList<>(rest);
        Batches.of(redirects.names(), Parameters.MAX_VALUES)
                .forEach(batch -> followUps.add(new BacklinksRequest(batch, false)));
        return new Neighbours(links, Map.of(), List.of(), redirects, done, followUps);
    }

    /** Returns the pages that this reply lists for each name, where there are any. */
    private Map<String, List<String>> callers(ApiReply reply, ArticleSpaces spaces) {
        Map<String, List<String>> callers = new TreeMap<>();
        if (names.size() > 1) {
            reply.covering(names.keySet())
                    .existing(names.keySet())
                    .forEach(page -> callers.put(page.title(), page.titles("linkshere")));
        } else if (at.replies() > 0
                || !reply.covering(names.keySet()).existing(names.keySet()).isEmpty()) {
            // While only a list goes on, the API leaves the pages out.
            callers.put(names.keySet().iterator().next(), spaces.articlesAmong(reply.list("backlinks")));
        }
        callers.values().removeIf(List::isEmpty);
        return callers;
    }

    private List<BacklinksRequest> rest(
            Map<String, List<String>> callers, int rowsOfAHub, boolean hasAllRedirects, Continuation next) {
        // Only the last name can go on. A database that sorts otherwise shows its hub in the next reply, by filling it.
        Optional<String> hub = callers.keySet().stream()
                .max(Comparator.comparing(name -> name.replace(' ', '_')))
                .filter(name -> requireNonNull(callers.get(name)).size() > rowsOfAHub);
        // In a batch the rows of a name come together, so one that had rows before and has none now is finished.
        boolean maySplit = hasAllRedirects && names.size() > 1;
        Set<String> finishedNow = new HashSet<>(maySplit ? begun : Set.of());
        finishedNow.removeAll(callers.keySet());
        if (hub.isEmpty() || !maySplit) {
            Set<String> begunNow = new HashSet<>(begun);
            begunNow.addAll(callers.keySet());
            return List.of(
                    new BacklinksRequest(names, withRedirects, Set.copyOf(begunNow), Set.copyOf(finishedNow), next));
        }
        Map<String, String> others = new HashMap<>(names);
        others.keySet().removeAll(finishedNow);
        Map<String, String> alone = Map.of(hub.get(), requireNonNull(others.remove(hub.get())));
        return Stream.of(others, alone)
                .filter(part -> !part.isEmpty())
                .map(part -> new BacklinksRequest(part, false))
                .toList();
    }
}
