package io.github.wikigame.http.internal.client;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Texts;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.title.Capitals;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.internal.wikitext.SiteTitles;
import io.github.wikigame.internal.wikitext.Wikitext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Fetches the current wikitext of articles. The first request also brings the wiki's rules for links, which are kept. */
public final class PageTexts {
    /** The site information does not tell these capitals. The one of i goes by the wiki's language, not the user's. */
    private static final List<String> ASKED_LETTERS = Capitals.SAMPLES.subList(1, Capitals.SAMPLES.size());

    private static final Pattern PHP_LINK_TRAIL = Pattern.compile("/\\^\\((.*)\\)\\(\\.\\*\\)\\$/\\w*");
    private static final Pattern NO_LINK_TRAIL = Pattern.compile("");

    private final ApiClient client;
    private final ArticleSpaces spaces;
    private volatile @Nullable Site site;

    /** Sends nothing yet. */
    public PageTexts(ApiClient client, ArticleSpaces spaces) {
        this.client = client;
        this.spaces = spaces;
    }

    /**
     * Fetches up to 50 articles, in one request if they fit. The caller may add to the first request, and read its reply.
     *
     * @param needed those whose text is read; any other article gets an empty one, and need have none on the wiki
     */
    public CompletableFuture<Batch> all(
            List<String> titles,
            List<String> needed,
            Call call,
            Consumer<Parameters> additions,
            Consumer<ApiReply> reader) {
        return some(titles, needed, call, additions, reader)
                .thenCompose(first -> first.rest().isEmpty()
                        ? completedFuture(first)
                        : all(first.rest(), first.rest(), call, parameters -> {}, reply -> {})
                                .thenApply(others -> {
                                    Map<String, Wikitext> texts = new TreeMap<>(first.texts());
                                    texts.putAll(others.texts());
                                    return new Batch(texts, List.of(), first.linkTrail());
                                }));
    }

    /** Fetches as many of 1 to 50 articles as one reply holds. */
    public CompletableFuture<Batch> some(List<String> titles, Call call) {
        return some(titles, titles, call, parameters -> {}, reply -> {});
    }

    /** Fetches the links and the redirects of the articles that 1 to 50 names stand for. */
    public CompletableFuture<Texts> linksBehind(List<String> names, Call call) {
        return query(
                names, call, parameters -> parameters.with("redirects", "1").withRedirects(spaces), reply -> {
                    Map<String, String> articles = new TreeMap<>();
                    for (String name : names) {
                        ApiReply.Item article = spaces.articleFor(reply, name);
                        if (article != null) {
                            articles.put(name, article.title());
                        }
                    }
                    List<String> titles = List.copyOf(articles.values());
                    Map<String, List<String>> links = new TreeMap<>();
                    read(reply, titles, titles, names)
                            .texts()
                            .forEach((page, text) -> links.put(page, text.proseLinks(spaces.numbers())));
                    return new Texts(articles, links, reply.redirectsTo(titles));
                });
    }

    /** Asks for the pages' text too. */
    public static Parameters withText(Parameters parameters) {
        return parameters.adding("prop", "revisions").with("rvprop", "content").with("rvslots", "main");
    }

    /** Returns the text that {@link #withText} brought for a page, once the wiki's rules have been learnt. */
    public Wikitext textOf(ApiReply.Item page) {
        return new Wikitext(
                wikitext(page.title(), page.node().path("revisions").path(0)),
                requireNonNull(site).titles());
    }

    private CompletableFuture<Batch> some(
            List<String> titles,
            List<String> needed,
            Call call,
            Consumer<Parameters> additions,
            Consumer<ApiReply> reader) {
        return query(titles, call, additions, reply -> {
            reader.accept(reply);
            return read(reply, titles, needed, titles);
        });
    }

    private <T> CompletableFuture<T> query(
            List<String> titles, Call call, Consumer<Parameters> additions, Function<ApiReply, T> reader) {
        boolean known = site != null;
        Parameters parameters = Parameters.about(titles, Continuation.START).with("prop", "info");
        additions.accept(parameters);
        // The wiki fills a reply in the order asked, so the texts come last. Only the site information follows them.
        withText(known ? parameters : withSite(parameters));
        Function<ApiReply, Optional<T>> unlessSiteIsCut = reply -> {
            if (!known && reply.cutsSiteInformation()) {
                return Optional.empty();
            }
            reply.covering(titles);
            if (!known) {
                learn(reply);
            }
            return Optional.of(reader.apply(reply));
        };
        return client.query(parameters, call, unlessSiteIsCut)
                .thenCompose(found -> found.isPresent()
                        ? completedFuture(found.get())
                        : client.query(withSite(Parameters.query()), call, this::learn)
                                .thenCompose(learnt -> query(titles, call, additions, reader)));
    }

    private Batch read(ApiReply reply, List<String> titles, List<String> needed, List<String> sent) {
        Map<String, Wikitext> texts = new TreeMap<>();
        List<String> rest = new ArrayList<>();
        for (ApiReply.Item page : reply.existing(titles)) {
            if (spaces.holdsArticle(page) && !needed.contains(page.title())) {
                texts.put(page.title(), new Wikitext("", requireNonNull(site).titles()));
            } else if (spaces.holdsArticle(page) && page.list("revisions").isEmpty()) {
                rest.add(page.title());
            } else if (spaces.holdsArticle(page)) {
                texts.put(page.title(), textOf(page));
            }
        }
        if (!rest.isEmpty() && (reply.continuation().isEmpty() || rest.containsAll(sent))) {
            throw RetryableException.brokenReply("leaves out the text of " + Titles.quote(rest.get(0)));
        }
        return new Batch(texts, List.copyOf(rest), requireNonNull(site).linkTrail());
    }

    /** A page of another model, such as JSON, has no wikitext. */
    private static String wikitext(String title, JsonNode revision) {
        JsonNode slot = revision.at("/slots/main");
        JsonNode content = value(slot, "content");
        if (!content.isTextual()) {
            throw RetryableException.brokenReply("leaves out the text of " + Titles.quote(title));
        }
        return slot.path("contentmodel").asText("wikitext").equals("wikitext") ? content.asText() : "";
    }

    /** Asks for what {@link #learn} needs. The wiki capitalises the letters inside a message, which takes no request more. */
    public static Parameters withSite(Parameters parameters) {
        return parameters
                .with("meta", "siteinfo|allmessages")
                .with("siprop", "general|namespaces|namespacealiases")
                .with("ammessages", "parentheses")
                .with("amenableparser", "1")
                .with("amargs", "/{{ucfirst:" + String.join("}}/{{ucfirst:", ASKED_LETTERS) + "}}/");
    }

    /** Returns the wiki's rule for first letters, once it has been learnt. */
    public Capitals capitals() {
        return requireNonNull(site).titles().capitals();
    }

    /** Keeps the wiki's rules for links from a reply with its site information, and returns its namespaces. */
    public List<SiteTitles.Namespace> learn(ApiReply reply) {
        List<SiteTitles.Namespace> namespaces = new ArrayList<>();
        Map<String, Integer> aliases = new HashMap<>();
        for (JsonNode entry : reply.part("namespaces")) {
            int number = entry.path("id").asInt();
            boolean firstLetter = !entry.path("case").asText().equals("case-sensitive");
            namespaces.add(new SiteTitles.Namespace(number, value(entry, "name").asText(), firstLetter));
            if (entry.has("canonical")) {
                aliases.put(entry.path("canonical").asText(), number);
            }
        }
        if (namespaces.isEmpty()) {
            throw RetryableException.brokenReply("leaves out the wiki's namespaces");
        }
        for (JsonNode entry : reply.part("namespacealiases")) {
            aliases.put(value(entry, "alias").asText(), entry.path("id").asInt());
        }
        site = new Site(
                new SiteTitles(namespaces, aliases, capitalsIn(reply)),
                linkTrail(reply.part("general").path("linktrail").asText()));
        return namespaces;
    }

    /** A wiki that has blanked the message gets the usual rule of its release. */
    private static Capitals capitalsIn(ApiReply reply) {
        JsonNode general = reply.part("general");
        Capitals capitals = Capitals.of(
                general.path("lang").asText(), general.path("generator").asText());
        String[] told =
                value(reply.part("allmessages").path(0), "content").asText().split("/", -1);
        if (told.length == ASKED_LETTERS.size() + 2) {
            for (int i = 0; i < ASKED_LETTERS.size(); i++) {
                capitals = capitals.with(ASKED_LETTERS.get(i), told[i + 1]);
            }
        }
        return capitals;
    }

    /** A trail only lengthens a label, so one that Java cannot read is left out. */
    private static Pattern linkTrail(String php) {
        Matcher letters = PHP_LINK_TRAIL.matcher(php);
        try {
            return letters.matches() ? Pattern.compile(letters.group(1)) : NO_LINK_TRAIL;
        } catch (PatternSyntaxException e) {
            return NO_LINK_TRAIL;
        }
    }

    /** Format version 1 names an entry's main value with a star. */
    private static JsonNode value(JsonNode entry, String name) {
        return entry.path(entry.has("*") ? "*" : name);
    }

    /**
     * Some articles' texts.
     *
     * @param texts in the order of their titles; a missing page, a redirect or a page outside the article namespaces has none
     * @param rest the articles for which the reply had no room
     * @param linkTrail matches the letters after a link that the wiki shows as part of it
     */
    public record Batch(Map<String, Wikitext> texts, List<String> rest, Pattern linkTrail) {
        /** Lists the request for the rest, if there is any. */
        public <A extends Answer> List<Question<A>> followUps(Function<List<String>, Question<A>> request) {
            return rest.isEmpty() ? List.of() : List.of(request.apply(rest));
        }
    }

    private record Site(SiteTitles titles, Pattern linkTrail) {}
}
