package io.github.wikigame.http.internal.requests;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.Hop;
import io.github.wikigame.http.internal.client.ApiClient;
import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.PageTexts;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Hops;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Reply;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.wikitext.Wikitext;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Finds some links on their pages. One request brings the texts, the redirects and the direct links that the wiki records.
 * More are made only for a link that those do not show, such as a template's link to a redirect.
 */
public final class HopFinder {
    private final ApiClient client;
    private final ArticleSpaces spaces;
    private final Question.Confirm clicks;
    private final Call call;

    /** What a link to one of the targets may name, each with its article. */
    private final Map<String, String> names;
    /** Links from a page to a name. */
    private final Set<Link> recorded = new LinkedHashSet<>();

    private final Map<String, URI> addresses = new HashMap<>();
    private final Map<Link, Hop> hops = new HashMap<>();
    private boolean allNames;

    /** Prepares to answer one question. */
    public HopFinder(ApiClient client, ArticleSpaces spaces, Question.Confirm clicks, Call call) {
        this.client = client;
        this.spaces = spaces;
        this.clicks = clicks;
        this.call = call;
        this.names = new HashMap<>(ApiRequest.asNames(clicks.targets()));
    }

    /** Returns the hops of those links that exist. */
    public CompletableFuture<Hops> find(PageTexts texts, RenderedPages rendered) {
        return texts.all(clicks.titles(), clicks.sources(), call, this::askForLinks, this::readLinks)
                .thenCompose(pages -> moreNames(unfoundIn(pages))
                        .thenCompose(named -> moreLinks(unfoundIn(pages)))
                        .thenApply(tested -> unfoundIn(pages)))
                .thenCompose(noLinks -> labelFrom(rendered))
                .thenApply(labelled -> new Hops(Map.copyOf(hops)));
    }

    /** A link that a template makes by itself is not in the text, so its page is rendered. */
    private CompletableFuture<?> labelFrom(RenderedPages rendered) {
        CompletableFuture<?> done = completedFuture(hops);
        for (Link link : clicks.links()) {
            Hop hop = hops.get(link);
            if (hop != null && hop.label().isEmpty() && hop.place().equals(Optional.of(Hop.Place.TEMPLATE))) {
                done = done.thenCompose(before ->
                                rendered.mention(link.from(), name -> link.to().equals(names.get(name)), call))
                        .thenAccept(found -> found.ifPresent(mention -> hops.put(link, hop(link, mention))));
            }
        }
        return done;
    }

    private void askForLinks(Parameters parameters) {
        parameters.with("inprop", "url").withLinksTo(clicks.targets()).withRedirects(spaces);
    }

    private void readLinks(ApiReply reply) {
        List<ApiReply.Item> pages = reply.existing(clicks.sources());
        for (ApiReply.Item page : pages) {
            LinkAddress.ofPage(page.node().path("fullurl").asText())
                    .ifPresent(address -> addresses.put(page.title(), address));
        }
        recorded.addAll(ApiRequest.linksTo(ApiRequest.asNames(clicks.targets()), pages));
        names.putAll(reply.redirectsTo(clicks.targets()).names());
        allNames = reply.redirectsTo(clicks.targets()).complete();
    }

    private CompletableFuture<?> moreNames(Question.Confirm unfound) {
        return allNames || unfound.links().isEmpty()
                ? completedFuture(unfound)
                : readAll(
                        List.of(new RedirectsRequest(unfound.targets(), List.of(), Continuation.START)),
                        redirects -> names.putAll(redirects.names()));
    }

    private CompletableFuture<?> moreLinks(Question.Confirm unfound) {
        Map<String, String> wanted = new HashMap<>(names);
        wanted.values().retainAll(unfound.targets());
        return readAll(
                ConfirmRequest.testsOf(unfound.sources(), ApiRequest.asNames(wanted.keySet())),
                links -> recorded.addAll(links.links()));
    }

    /** Sends the requests and their follow-ups, one at a time. */
    private <A extends Reply<A>> CompletableFuture<?> readAll(List<Question<A>> requests, Consumer<A> handler) {
        Queue<Question<A>> open = new ArrayDeque<>(requests);
        return Futures.repeat(() -> {
            if (!(open.poll() instanceof ApiRequest<A> request)) {
                return completedFuture(Optional.of(true));
            }
            return client.query(request.parameters(spaces), call, reply -> request.read(reply, spaces))
                    .thenApply(answer -> {
                        handler.accept(answer);
                        open.addAll(answer.followUps());
                        return Optional.<Boolean>empty();
                    });
        });
    }

    /** Notes the hops that can be told by now, and returns the other links. */
    private Question.Confirm unfoundIn(PageTexts.Batch pages) {
        clicks.links()
                .forEach(link ->
                        hops.computeIfAbsent(link, unfound -> hop(link, pages).orElse(null)));
        return new Question.Confirm(
                clicks.links().stream().filter(link -> !hops.containsKey(link)).toList());
    }

    /** A template may drop its arguments, or make links of its own, so there the wiki's record decides. */
    private Optional<Hop> hop(Link link, PageTexts.Batch pages) {
        Wikitext text = pages.texts().get(link.from());
        if (text == null || !pages.texts().containsKey(link.to())) {
            return Optional.empty();
        }
        Predicate<String> leadsThere = name -> link.to().equals(names.get(name)) && !name.equals(link.from());
        List<String> linked = recorded.stream()
                .filter(row -> row.from().equals(link.from()))
                .map(Link::to)
                .filter(leadsThere)
                .toList();
        return text.mention(leadsThere, pages.linkTrail())
                .filter(mention -> mention.place() != Hop.Place.TEMPLATE)
                .or(() -> text.mention(linked::contains, pages.linkTrail()))
                .or(() -> linked.stream()
                        .findFirst()
                        .map(name -> new Wikitext.Mention(name, Hop.Place.TEMPLATE, "", Wikitext.Section.LEAD, "", "")))
                .map(mention -> hop(link, mention));
    }

    private Hop hop(Link link, Wikitext.Mention mention) {
        Hop.Place place = mention.place();
        return new Hops.Explained(
                link.from(),
                link.to(),
                Optional.of(mention.title()),
                Optional.of(place),
                unlessEmpty(mention.label().replace('\n', ' ')),
                unlessEmpty(mention.section().heading()),
                unlessEmpty(place == Hop.Place.PROSE ? mention.context() : ""),
                Optional.ofNullable(addresses.get(link.from())).map(page -> LinkAddress.of(page, mention)));
    }

    private static Optional<String> unlessEmpty(String text) {
        return text.isBlank() ? Optional.empty() : Optional.of(text.strip());
    }

    /** The pages as the wiki shows them. */
    public interface RenderedPages {
        /** Finds where a page shows a link to one of some names. */
        CompletableFuture<Optional<Wikitext.Mention>> mention(String title, Predicate<String> names, Call call);
    }
}
