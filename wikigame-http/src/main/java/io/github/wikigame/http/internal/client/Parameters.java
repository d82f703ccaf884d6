package io.github.wikigame.http.internal.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The parameters of one request. */
public final class Parameters {
    /** The most values that the API takes in one parameter from any client. */
    public static final int MAX_VALUES = 50;

    private final Map<String, String> values = new LinkedHashMap<>();

    private Parameters() {}

    /** Starts a request of any kind. */
    public static Parameters action(String action) {
        return new Parameters().with("action", action).with("format", "json").with("formatversion", "2");
    }

    /** Starts a query. */
    public static Parameters query() {
        return action("query");
    }

    /** Starts a query that goes on from a position. */
    public static Parameters query(Continuation at) {
        Parameters parameters = query();
        parameters.values.putAll(at.parameters());
        return parameters;
    }

    /** Starts a query about some pages. */
    public static Parameters about(Collection<String> titles, Continuation at) {
        return query(at).withTitles("titles", titles);
    }

    /** Starts a query about the pages that a module lists. */
    public static Parameters generating(String module, Continuation at) {
        return query(at).with("generator", module);
    }

    /** Sets a parameter. */
    public Parameters with(String name, String value) {
        values.put(name, value);
        return this;
    }

    /** Adds one more value to a parameter that takes several. */
    public Parameters adding(String name, String value) {
        values.merge(name, value, (before, more) -> before + "|" + more);
        return this;
    }

    /** Asks for the pages that link to each of the pages, or include it, as a module and its prefix say. */
    public Parameters withCallers(String module, String prefix, ArticleSpaces spaces) {
        return adding("prop", module)
                .withRows(prefix, spaces)
                .with(prefix + "prop", "title")
                .with(prefix + "show", "!redirect");
    }

    /** Asks for the backlinks of one title, from the list module. */
    public Parameters withBacklinks(String title, ArticleSpaces spaces) {
        return with("list", "backlinks").withRows("bl", spaces).with("bltitle", title);
    }

    /** Asks which of some titles the pages link to. */
    public Parameters withLinksTo(Collection<String> titles) {
        return adding("prop", "links").with("pllimit", "max").withTitles("pltitles", titles);
    }

    /** Asks for the redirects to the pages too. */
    public Parameters withRedirects(ArticleSpaces spaces) {
        return adding("prop", "redirects").withRows("rd", spaces).with("rdprop", "title");
    }

    /** Adds titles, and changes the separator if one of them holds the usual one. */
    public Parameters withTitles(String name, Collection<String> titles) {
        Set<String> distinct = new TreeSet<>(titles);
        boolean hasBar = distinct.stream().anyMatch(title -> title.contains("|"));
        return with(name, hasBar ? "\u001F" + String.join("\u001F", distinct) : String.join("|", distinct));
    }

    /** Asks a module, by its prefix, for as many rows as it gives, from the article namespaces alone. */
    public Parameters withRows(String prefix, ArticleSpaces spaces) {
        return with(prefix + "limit", "max").with(prefix + "namespace", spaces.parameter());
    }

    /** Counts the values of the parameter that has the most. */
    int mostValues() {
        return values.values().stream()
                .mapToInt(list ->
                        list.startsWith("\u001F") ? list.split("\u001F", -1).length - 1 : list.split("\\|", -1).length)
                .max()
                .orElse(0);
    }

    boolean onlyReads() {
        return !"login".equals(values.get("action"));
    }

    String encoded() {
        return values.entrySet().stream()
                .map(entry ->
                        URLEncoder.encode(entry.getKey(), UTF_8) + "=" + URLEncoder.encode(entry.getValue(), UTF_8))
                .collect(joining("&"));
    }
}
