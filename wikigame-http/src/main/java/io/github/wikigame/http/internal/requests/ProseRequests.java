package io.github.wikigame.http.internal.requests;

import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.PageTexts;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Links;
import io.github.wikigame.internal.question.Neighbours;
import io.github.wikigame.internal.question.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The requests that answer questions about links from the pages' text. Each step is a follow-up of one request, so that it
 * is counted, paced, cached and cancelled like any other.
 */
public final class ProseRequests {
    private ProseRequests() {}

    /** Returns the request that starts to answer a question about links. Any other question stays as it is. */
    public static Question<?> of(Question<?> question) {
        if (question instanceof Question.Expand expand) {
            return expand.direction() == Direction.FORWARD
                    ? new Outgoing(expand.titles())
                    : new Incoming(new BacklinksRequest(ApiRequest.asNames(expand.titles()), true));
        }
        if (question instanceof Question.Between between) {
            return new Names(between.titles(), between.targets(), Map.of(), Continuation.START);
        }
        if (question instanceof Question.Confirm confirm) {
            return new Names(confirm.sources(), confirm.targets(), Map.of(), Continuation.START);
        }
        return question;
    }

    /** Going forward, first reads what the pages name. */
    private record Outgoing(List<String> titles) implements TextRequest<Neighbours> {
        @Override
        public Neighbours read(PageTexts.Batch batch, ArticleSpaces spaces) {
            Map<String, List<String>> callers = new TreeMap<>();
            batch.texts().forEach((page, text) -> {
                for (String name : text.proseLinks(spaces.numbers())) {
                    callers.computeIfAbsent(name, first -> new ArrayList<>()).add(page);
                }
            });
            List<Question<Neighbours>> followUps = new ArrayList<>();
            Batches.of(callers, Parameters.MAX_VALUES).forEach(some -> followUps.add(new Targets(some)));
            followUps.addAll(batch.followUps(Outgoing::new));
            return new Neighbours(List.of(), followUps);
        }
    }

    /** Then asks which articles the names stand for. Takes the pages that link to each name. */
    private record Targets(Map<String, List<String>> callers) implements ApiRequest<Neighbours> {
        @Override
        public List<String> titles() {
            return callers.keySet().stream().sorted().toList();
        }

        @Override
        public int weight() {
            return callers.size()
                    + callers.values().stream().mapToInt(List::size).sum();
        }

        @Override
        public Parameters parameters(ArticleSpaces spaces) {
            return Parameters.about(callers.keySet(), Continuation.START).with("redirects", "1");
        }

        @Override
        public Neighbours read(ApiReply reply, ArticleSpaces spaces) {
            reply.covering(callers.keySet());
            List<Link> links = new ArrayList<>();
            new TreeMap<>(callers).forEach((name, pages) -> {
                ApiReply.Item article = spaces.articleFor(reply, name);
                if (article != null) {
                    pages.forEach(page -> links.add(new Link(page, article.title())));
                }
            });
            return new Neighbours(links, List.of());
        }
    }

    /** Going backward, first lists the recorded backlinks, since the wiki has no list of those in prose. */
    private record Incoming(BacklinksRequest recorded) implements ApiRequest<Neighbours> {
        @Override
        public List<String> titles() {
            return recorded.titles();
        }

        @Override
        public Parameters parameters(ArticleSpaces spaces) {
            return recorded.parameters(spaces);
        }

        @Override
        public Neighbours read(ApiReply reply, ArticleSpaces spaces) {
            Neighbours found = recorded.read(reply, spaces);
            List<Question<Neighbours>> followUps = new ArrayList<>();
            Set<String> callers = found.links().stream().map(Link::from).collect(Collectors.toCollection(TreeSet::new));
            Batches.of(callers, Parameters.MAX_VALUES)
                    .forEach(pages -> followUps.add(new Callers(pages, recorded.names())));
            found.followUps().forEach(next -> followUps.add(new Incoming((BacklinksRequest) next)));
            return new Neighbours(List.of(), followUps);
        }
    }

    /** Then keeps those whose prose has the link. */
    private record Callers(List<String> titles, Map<String, String> names) implements TextRequest<Neighbours> {
        @Override
        public int weight() {
            return titles.size() + names.size();
        }

        @Override
        public Neighbours read(PageTexts.Batch batch, ArticleSpaces spaces) {
            return new Neighbours(linksTo(names, batch), batch.followUps(rest -> new Callers(rest, names)));
        }
    }

    /**
     * To test pages against targets, first gathers the targets' names. No other link then needs to be resolved.
     *
     * @param targets those whose names are not all known yet
     */
    private record Names(List<String> titles, List<String> targets, Map<String, String> known, Continuation at)
            implements ApiRequest<Links> {
        @Override
        public int weight() {
            return titles.size() + targets.size() + known.size();
        }

        @Override
        public Parameters parameters(ArticleSpaces spaces) {
            return Parameters.about(firstBatch(), at).with("prop", "info").withRedirects(spaces);
        }

        @Override
        public Links read(ApiReply reply, ArticleSpaces spaces) {
            Map<String, String> names = new HashMap<>(known);
            List<ApiReply.Item> pages = reply.covering(firstBatch()).existing(firstBatch());
            if (at.replies() == 0) {
                // Only the first reply says which pages are redirects.
                names.putAll(ApiRequest.asNames(spaces.articlesAmong(pages)));
            }
            List<String> articles = firstBatch().stream()
                    .filter(title -> title.equals(names.get(title)))
                    .toList();
            names.putAll(reply.redirectsTo(articles).names());
            Optional<Continuation> next = at.after(reply);
            List<String> left =
                    next.isPresent() ? targets : targets.subList(firstBatch().size(), targets.size());
            Question<Links> followUp = left.isEmpty()
                    ? new Scan(titles, Map.copyOf(names))
                    : new Names(titles, left, Map.copyOf(names), next.orElse(Continuation.START));
            return new Links(List.of(), List.of(followUp));
        }

        private List<String> firstBatch() {
            return targets.subList(0, Math.min(targets.size(), Parameters.MAX_VALUES));
        }
    }

    /** Finds the pages' prose links to some names. */
    private record Scan(List<String> titles, Map<String, String> names) implements TextRequest<Links> {
        @Override
        public int weight() {
            return titles.size() + names.size();
        }

        @Override
        public Links read(PageTexts.Batch batch, ArticleSpaces spaces) {
            return new Links(linksTo(names, batch), batch.followUps(rest -> new Scan(rest, names)));
        }
    }

    private static List<Link> linksTo(Map<String, String> names, PageTexts.Batch batch) {
        List<Link> links = new ArrayList<>();
        batch.texts()
                .forEach((page, text) -> text.proseLinks().stream()
                        .map(names::get)
                        .filter(Objects::nonNull)
                        .distinct()
                        .forEach(article -> links.add(new Link(page, article))));
        return links;
    }
}
