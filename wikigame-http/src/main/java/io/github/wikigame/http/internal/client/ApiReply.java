package io.github.wikigame.http.internal.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.internal.question.Redirects;
import io.github.wikigame.internal.source.StaleAnswerException;
import io.github.wikigame.internal.title.Titles;
import java.net.URLDecoder;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The reply to a query, in either format version. It is read strictly, because a list that is overlooked would pass for
 * a page without links.
 */
public final class ApiReply {
    /** Site information and messages that did not fit go on under parameters of their own. */
    private static final Set<String> SITE_CONTINUATIONS = Set.of("siprop", "amfrom");

    private final JsonNode root;
    private final Map<String, Item> pages = new LinkedHashMap<>();
    private final Map<String, String> normalized = new HashMap<>();
    private final Map<String, String> converted = new HashMap<>();
    private final Map<String, String> redirects = new HashMap<>();
    private final Set<String> elsewhere = new HashSet<>();

    /** Reads the parts that every reply has. */
    public ApiReply(JsonNode root) {
        this.root = root;
        if (!root.has("batchcomplete") && !root.has("continue")) {
            throw RetryableException.brokenReply("is neither complete nor continued");
        }
        list("pages").stream().filter(page -> !page.isUnusedId()).forEach(page -> pages.put(page.title(), page));
        for (JsonNode entry : entries(root.path("query"), "normalized")) {
            String from = text(entry, "from");
            normalized.put(flag(entry, "fromencoded") ? decoded(from) : from, text(entry, "to"));
        }
        entries(root.path("query"), "converted")
                .forEach(entry -> converted.put(text(entry, "from"), text(entry, "to")));
        for (JsonNode entry : entries(root.path("query"), "redirects")) {
            // No title starts with a bar, so a redirect to another wiki cannot be taken for one to a local page.
            redirects.put(text(entry, "from"), (entry.has("tointerwiki") ? "|" : "") + text(entry, "to"));
        }
        entries(root.path("query"), "interwiki").forEach(entry -> elsewhere.add(text(entry, "title")));
    }

    /** Lists the pages that the reply is about. */
    public Collection<Item> pages() {
        return pages.values();
    }

    /** Returns one of them. */
    public @Nullable Item page(String title) {
        return pages.get(title);
    }

    /** Returns the pages of a module that lists some, such as {@code backlinks}. */
    public List<Item> list(String module) {
        return pagesIn(root.path("query"), module);
    }

    /** Returns a part that lists no pages, such as {@code namespaces}. */
    public JsonNode part(String name) {
        return root.path("query").path(name);
    }

    /** Returns how many rows a list in it may have. */
    public int rowLimit() {
        return Math.max(Limits.USUAL_ROWS, Limits.rowsOf(root));
    }

    /** Returns what {@code curtimestamp} asked for. */
    public Instant time() {
        return time(root, "curtimestamp");
    }

    /** Returns a time that an entry must have. */
    public static Instant time(JsonNode entry, String name) {
        try {
            return Instant.parse(text(entry, name));
        } catch (DateTimeParseException e) {
            throw RetryableException.brokenReply("has no time in \"" + name + "\"");
        }
    }

    /** Returns the wiki's spelling of a title that was sent, in another script if it was converted. */
    public String normalized(String sent) {
        String spelled = normalized.getOrDefault(sent, sent);
        return converted.getOrDefault(spelled, spelled);
    }

    /** Says whether a title was converted, which a list module that was given it too does not do. */
    public boolean wasConverted(String sent) {
        return converted.containsKey(normalized.getOrDefault(sent, sent));
    }

    /** Lists each hop that {@code redirects=1} followed. */
    public Map<String, String> redirects() {
        return redirects;
    }

    /** Returns those of the titles' pages that exist. */
    public List<Item> existing(Collection<String> titles) {
        return pages.values().stream()
                .filter(page -> titles.contains(page.title()) && page.exists())
                .toList();
    }

    /** Returns what {@link Parameters#withRedirects} brought for some of the pages. */
    public Redirects redirectsTo(Collection<String> articles) {
        Map<String, String> names = new TreeMap<>();
        existing(articles).forEach(page -> page.titles("redirects").forEach(name -> names.put(name, page.title())));
        return new Redirects(names, !continuation().containsKey("rdcontinue"), List.of());
    }

    /** Returns the parameters that get the next reply, or none after the last. */
    public Map<String, String> continuation() {
        JsonNode next = root.path("continue");
        Map<String, String> parameters = new HashMap<>();
        next.fieldNames()
                .forEachRemaining(name -> parameters.put(name, next.path(name).asText()));
        if (!next.isMissingNode()
                && (parameters.isEmpty()
                        || !parameters.keySet().stream()
                                .allMatch(key -> key.endsWith("continue") || SITE_CONTINUATIONS.contains(key)))) {
            throw RetryableException.brokenReply("has a continuation that cannot be used");
        }
        return Map.copyOf(parameters);
    }

    boolean cutsSiteInformation() {
        return continuation().keySet().stream().anyMatch(SITE_CONTINUATIONS::contains);
    }

    /** Checks that the reply says something of each title that was sent. */
    public ApiReply covering(Collection<String> sent) {
        for (String title : sent) {
            String known = normalized(title);
            if (!pages.containsKey(known) && !redirects.containsKey(known) && !elsewhere.contains(known)) {
                throw RetryableException.brokenReply("leaves out " + Titles.quote(title));
            }
        }
        return this;
    }

    /** Checks that none of some articles has become a redirect, which {@code prop=info} or {@code redirects=1} shows. */
    public void checkNotRenamed(Collection<String> articles) {
        for (String title : articles) {
            Item page = pages.get(title);
            if (redirects.containsKey(title) || (page != null && page.isRedirect())) {
                throw StaleAnswerException.renamed(title);
            }
        }
    }

    private static List<Item> pagesIn(JsonNode parent, String name) {
        return entries(parent, name).stream().map(Item::new).toList();
    }

    private static List<JsonNode> entries(JsonNode parent, String name) {
        JsonNode list = parent.path(name);
        if ((!parent.isMissingNode() && !parent.isContainerNode())
                || (!list.isMissingNode() && !list.isContainerNode())) {
            throw RetryableException.brokenReply("has no list where \"" + name + "\" should be");
        }
        return StreamSupport.stream(list.spliterator(), false).toList();
    }

    /** Returns a text that an entry must have. */
    public static String text(JsonNode entry, String name) {
        if (!entry.path(name).isTextual()) {
            throw RetryableException.brokenReply("has an entry without \"" + name + "\"");
        }
        return entry.path(name).asText();
    }

    /** Format version 1 writes true as the empty string. */
    private static boolean flag(JsonNode entry, String name) {
        return entry.has(name) && entry.path(name).asBoolean(true);
    }

    private static String decoded(String title) {
        try {
            return URLDecoder.decode(title, UTF_8);
        } catch (IllegalArgumentException e) {
            throw RetryableException.brokenReply("has a title with a bad escape");
        }
    }

    /** A page of the reply, or a row of one of its lists. */
    public record Item(JsonNode node) {
        /** Returns the title, with its namespace. */
        public String title() {
            return text(node, "title");
        }

        /** Returns the number of the namespace. */
        public int namespace() {
            if (!node.path("ns").isInt()) {
                throw RetryableException.brokenReply("has a page without a namespace");
            }
            return node.path("ns").asInt();
        }

        /** Says whether the wiki has the page. */
        public boolean exists() {
            return !flag(node, "missing") && !flag(node, "special") && !isInvalid();
        }

        /** Says whether no page can have the title. */
        public boolean isInvalid() {
            return flag(node, "invalid");
        }

        private boolean isUnusedId() {
            return flag(node, "missing") && node.has("pageid") && !node.has("title");
        }

        boolean isRedirect() {
            return flag(node, "redirect");
        }

        /** Returns the rows of a property, such as {@code links}. */
        public List<Item> list(String property) {
            return pagesIn(node, property);
        }

        /** Returns the titles in the rows of a property. */
        public List<String> titles(String property) {
            return list(property).stream().map(Item::title).toList();
        }
    }
}
