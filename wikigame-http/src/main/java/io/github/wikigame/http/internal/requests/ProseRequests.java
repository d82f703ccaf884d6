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
                    : new Incoming(
                            List.of(new BacklinksRequest(ApiRequest.asNames(expand.titles()), true)),
                            List.of(),
                            Map.of());
        }
        if (question instanceof Question.LinksTo test) {
            return new Scan(test.titles(), test.names());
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
            List<Question<Neighbours>> followUps = new ArrayList<>(
                    callers.size() > Parameters.MAX_VALUES
                            ? List.of(new Targets(
                                    callers, List.copyOf(batch.texts().keySet()), Continuation.START))
                            : Targets.named(callers));
            followUps.addAll(batch.followUps(Outgoing::new));
            return new Neighbours(List.of(), followUps);
        }
    }

    /**
     * Then asks which articles the names stand for.
     *
     * @param callers the pages that link to each name that is still open
     * @param generators those pages, if the names are to be found among their recorded links, of which a reply holds ten
     *     times as many as a request can name
     */
    private record Targets(Map<String, List<String>> callers, List<String> generators, Continuation at)
            implements ApiRequest<Neighbours> {
        static List<Targets> named(Map<String, List<String>> callers) {
            return Batches.of(callers, Parameters.MAX_VALUES).stream()
                    .map(some -> new Targets(some, List.of(), Continuation.START))
                    .toList();
        }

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
            Parameters parameters = generators.isEmpty()
                    ? Parameters.about(callers.keySet(), at)
                    : Parameters.about(generators, at)
                            .with("generator", "links")
                            .withRows("gpl", spaces);
            return parameters.with("redirects", "1");
        }

        @Override
        public Neighbours read(ApiReply reply, ArticleSpaces spaces) {
            reply.covering(generators.isEmpty() ? callers.keySet() : List.of());
            List<Link> links = new ArrayList<>();

            new TreeMap<>(callers).forEach((name, pages) -> {
                ApiReply.Item article = spaces.articleFor(reply, name);
                if (article != null) {
                    pages.forEach(page -> links.add(new Link(page, article.title())));
                }
            });
            return new Neighbours(links, List.copyOf(rest(reply)));
        }

        private List<Targets> rest(ApiReply reply) {
            Optional<Continuation> next = at.after(reply);
            if (generators.isEmpty() || reply.continuation().containsKey("plcontinue")) {
                return next.map(position -> new Targets(callers, generators, position)).stream()
                        .toList();
            }
            Map<String, List<String>> open = new TreeMap<>(callers);
            open.keySet()
                    .removeIf(name ->
                            reply.page(name) != null || reply.redirects().containsKey(name));
            // Templates may make any number of links, so this goes on only while it finds more names than a
            // request could give, or until it has cost what naming the rest would.
            boolean pays = Math.min(callers.size() - open.size(), open.size()) > Parameters.MAX_VALUES
                    || open.size() > (at.replies() + 1) * Parameters.MAX_VALUES;
            return next.isPresent() && pays ? List.of(new Targets(open, generators, next.get())) : named(open);
        }
    }

    /**
     * Going backward, first lists the recorded backlinks, since the wiki has no list of those in prose.
     *
     * @param recorded this request, and those that follow it
     * @param waiting pages from earlier replies, too few to fill a request for text
     * @param names those that the earlier replies were about
     */
    private record Incoming(List<BacklinksRequest> recorded, List<String> waiting, Map<String, String> names)
            implements ApiRequest<Neighbours> {
        @Override
        public List<String> titles() {
            return recorded.get(0).titles();
        }

        @Override
        public int weight() {
            return recorded.stream().mapToInt(Question::weight).sum() + waiting.size() + names.size();
        }

        @Override
        public Parameters parameters(ArticleSpaces spaces) {
            return recorded.get(0).parameters(spaces);
        }

        @Override
        public Neighbours read(ApiReply reply, ArticleSpaces spaces) {
            Neighbours found = recorded.get(0).read(reply, spaces);
            List<BacklinksRequest> rest = new ArrayList<>(recorded.subList(1, recorded.size()));
            found.followUps().forEach(next -> rest.add((BacklinksRequest) next));
            Map<String, String> allNames = new HashMap<>(names);
            allNames.putAll(recorded.get(0).names());
            Set<String> callers = new TreeSet<>(waiting);
            found.links().forEach(link -> callers.add(link.from()));

            List<Question<Neighbours>> followUps = new ArrayList<>();
            List<String> tooFew = List.of();
            for (List<String> pages : Batches.of(callers, Parameters.MAX_VALUES)) {
                if (rest.isEmpty() || pages.size() == Parameters.MAX_VALUES) {
                    followUps.add(new Callers(pages, allNames));
                } else {
                    tooFew = pages;
                }
            }
            if (!rest.isEmpty()) {
                followUps.add(new Incoming(rest, tooFew, allNames));
            }
            return new Neighbours(List.of(), Map.of(), List.of(), found.redirects(), followUps);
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
     * To confirm links, first gathers the targets' names. No other link then needs to be resolved.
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
