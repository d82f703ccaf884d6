package io.github.wikigame.http;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.http.LinkRequest.Kind;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.Call;
import io.github.wikigame.internal.Direction;
import io.github.wikigame.internal.Link;
import io.github.wikigame.internal.Query;
import io.github.wikigame.internal.Reply;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Answers each question about links with one request, and names the requests that must follow it. */
final class LinkRequests {
    private final ApiClient client;
    private final ArticleSpaces spaces;

    LinkRequests(ApiClient client, ArticleSpaces spaces) {
        this.client = client;
        this.spaces = spaces;
    }

    Reply read(Query query, Call call) {
        if (query instanceof Query.Expand expand) {
            Kind kind = expand.direction() == Direction.FORWARD ? Kind.NEIGHBOURS : Kind.BACKLINKS;
            return read(new LinkRequest(kind, expand.titles(), expand.lookAhead()), call);
        }
        if (query instanceof Query.Between between) {
            Map<String, String> targets = asNames(between.targets());
            Reply direct = test(new LinkRequest(Kind.TEST, between.titles(), targets), call);
            List<Query> followUps = new ArrayList<>(direct.followUps());
            followUps.add(new LinkRequest(Kind.ALIASES, between.titles(), targets));
            return new Reply(direct.links(), followUps);
        }
        if (query instanceof Query.Confirm confirm) {
            return confirm(confirm, call);
        }
        LinkRequest request = (LinkRequest) query;
        return switch (request.kind()) {
            case NEIGHBOURS -> neighbours(request, call);
            case BACKLINKS, ALIAS_BACKLINKS -> backlinks(request, call);
            case TEST -> test(request, call);
            case ALIASES -> aliases(request, call);
        };
    }

    private Reply neighbours(LinkRequest request, Call call) {
        Parameters parameters = about(request.titles(), request)
                .with("generator", "links")
                .withRows("gpl", spaces)
                .with("redirects", "1");
        if (!request.names().isEmpty()) {
            parameters
                    .with("prop", "links")
                    .with("pllimit", "max")
                    .withTitles("pltitles", request.names().keySet());
        }
        return client.query(parameters, call, reply -> neighbours(request, reply));
    }

    private Reply neighbours(LinkRequest request, ApiReply reply) {
        Map<String, String> redirects = reply.redirects();
        List<String> stillArticles = request.titles().stream()
                .filter(title -> !redirects.containsKey(title))
                .toList();
        if (stillArticles.size() < request.titles().size()) {
            // A page has become a redirect in mid-game, so the reply holds another page's links.
            return new Reply(
                    List.of(),
                    stillArticles.isEmpty()
                            ? List.of()
                            : List.of(new LinkRequest(Kind.NEIGHBOURS, stillArticles, request.names())));
        }
        // The API follows a double redirect, and does not say whether its end was also linked in a way that counts.
        Set<String> chainEnds = redirects.values().stream()
                .filter(redirects::containsKey)
                .map(redirects::get)
                .collect(Collectors.toSet());
        List<ApiReply.Page> articles = reply.pages().stream()
                .filter(spaces::holdsArticle)
                .filter(page -> !redirects.containsKey(page.title()))
                .toList();
        Map<Boolean, List<String>> byDoubt =
                articles.stream().map(ApiReply.Page::title).collect(Collectors.partitioningBy(chainEnds::contains));
        List<Query> followUps = request.followUps(reply);
        Batches.of(requireNonNull(byDoubt.get(true)), HttpSource.BATCH)
                .forEach(doubtful -> followUps.add(new Query.Between(request.titles(), doubtful)));
        return new Reply(
                List.of(),
                requireNonNull(byDoubt.get(false)),
                linksToNames(articles, request.names()),
                List.of(),
                followUps);
    }

    private Reply backlinks(LinkRequest request, Call call) {
        boolean ofArticles = request.kind() == Kind.BACKLINKS;
        Map<String, String> names = ofArticles ? asNames(request.titles()) : request.names();
        Parameters parameters = about(names.keySet(), request)
                .with("prop", "linkshere")
                .withRows("lh", spaces)
                .with("lhprop", "title")
                .with("lhshow", "!redirect");
        if (ofArticles) {
            parameters
                    .with("prop", "linkshere|redirects")
                    .withRows("rd", spaces)
                    .with("rdprop", "title");
        }
        return client.query(parameters, call, reply -> {
            List<Link> links = new ArrayList<>();
            for (ApiReply.Page page : reply.covering(names.keySet()).pages()) {
                String article = names.get(page.title());
                if (article != null && page.exists()) {
                    page.titles("linkshere").forEach(from -> links.add(new Link(from, article)));
                }
            }
            List<Query> followUps = request.followUps(reply);
            inBatches(aliasesOf(names.keySet(), reply))
                    .forEach(
                            aliases -> followUps.add(new LinkRequest(Kind.ALIAS_BACKLINKS, request.titles(), aliases)));
            return new Reply(links, followUps);
        });
    }

    private Reply test(LinkRequest request, Call call) {
        Parameters parameters =
                about(request.titles(), request).with("prop", "links").withRows("pl", spaces);
        if (request.names().size() <= HttpSource.BATCH) {
            parameters.withTitles("pltitles", request.names().keySet());
        }
        return client.query(
                parameters,
                call,
                reply -> new Reply(
                        linksToNames(among(request.titles(), reply.covering(request.titles())), request.names()),
                        request.followUps(reply)));
    }

    private Reply aliases(LinkRequest request, Call call) {
        Set<String> targets = request.names().keySet();
        Parameters parameters = about(targets, request)
                .with("prop", "redirects")
                .withRows("rd", spaces)
                .with("rdprop", "title");
        return client.query(parameters, call, reply -> {
            List<Query> followUps = testsOf(request.titles(), aliasesOf(targets, reply.covering(targets)));
            followUps.addAll(request.followUps(reply));
            return new Reply(List.of(), followUps);
        });
    }

    /** Gets the pages' state, their direct links and their redirects at once, which leaves only links to redirects. */
    private Reply confirm(Query.Confirm confirm, Call call) {
        Parameters parameters = Parameters.query()
                .withTitles("titles", confirm.titles())
                .with("prop", "info|links|redirects")
                .with("pllimit", "max")
                .withTitles("pltitles", confirm.targets())
                .withRows("rd", spaces)
                .with("rdprop", "title");
        return client.query(parameters, call, reply -> {
            List<ApiReply.Page> articles = among(confirm.titles(), reply.covering(confirm.titles())).stream()
                    .filter(spaces::holdsArticle)
                    .toList();
            Map<String, String> alive =
                    asNames(articles.stream().map(ApiReply.Page::title).toList());
            List<Link> direct = linksToNames(articles, alive);
            Query.Confirm open = new Query.Confirm(confirm.links().stream()
                    .filter(link ->
                            alive.containsKey(link.from()) && alive.containsKey(link.to()) && !direct.contains(link))
                    .toList());
            List<Query> followUps = testsOf(open.sources(), aliasesOf(open.targets(), reply));
            if (!open.links().isEmpty() && !reply.continuation().isEmpty()) {
                followUps.add(new Query.Between(open.sources(), open.targets()));
            }
            List<String> gone = confirm.titles().stream()
                    .filter(title -> !alive.containsKey(title))
                    .toList();
            return new Reply(direct, List.of(), List.of(), gone, followUps);
        });
    }

    /** For a few pages and many names, reading the pages' links takes fewer requests than testing 50 names at a time. */
    private static List<Query> testsOf(List<String> sources, Map<String, String> aliases) {
        List<Map<String, String>> batches = inBatches(aliases);
        List<Query> tests = new ArrayList<>();
        (batches.size() > 1 && sources.size() <= 2 * batches.size() ? List.of(aliases) : batches)
                .forEach(names -> tests.add(new LinkRequest(Kind.TEST, sources, names)));
        return tests;
    }

    private static Parameters about(Collection<String> titles, LinkRequest request) {
        return Parameters.query().withTitles("titles", titles).with(request.continuation());
    }

    private static List<ApiReply.Page> among(Collection<String> titles, ApiReply reply) {
        return reply.pages().stream()
                .filter(page -> titles.contains(page.title()) && page.exists())
                .toList();
    }

    private static List<Link> linksToNames(List<ApiReply.Page> pages, Map<String, String> names) {
        return pages.stream()
                .flatMap(page -> page.titles("links").stream()
                        .map(names::get)
                        .filter(Objects::nonNull)
                        .map(to -> new Link(page.title(), to)))
                .toList();
    }

    private static Map<String, String> aliasesOf(Collection<String> articles, ApiReply reply) {
        Map<String, String> aliases = new TreeMap<>();
        among(articles, reply)
                .forEach(page -> page.titles("redirects").forEach(alias -> aliases.put(alias, page.title())));
        return aliases;
    }

    private static Map<String, String> asNames(List<String> articles) {
        return articles.stream().collect(Collectors.toMap(title -> title, title -> title));
    }

    private static List<Map<String, String>> inBatches(Map<String, String> names) {
        return Batches.of(names.entrySet(), HttpSource.BATCH).stream()
                .map(batch -> batch.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)))
                .toList();
    }
}
