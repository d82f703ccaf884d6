package io.github.wikigame.http;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.internal.Json;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An article as its wiki shows it, without the skin. Immutable. */
public final class RenderedPage {
    private final String title;
    private final String html;
    private final Renderer.Site site;
    private final Map<String, String> articlesByName;

    RenderedPage(String title, String html, Renderer.Site site, Map<String, String> articlesByName) {
        this.title = title;
        this.html = html;
        this.site = site;
        this.articlesByName = Map.copyOf(articlesByName);
    }

    /** {@return the article's own title} */
    public String title() {
        return title;
    }

    /**
     * Returns the wiki's HTML. If the source plays by prose links, a template's or a reference's link to an article has no
     * {@code href}.
     *
     * @return HTML that may hold scripts; clean it before a browser gets it
     */
    public String html() {
        return html;
    }

    /** {@return what the relative addresses in the HTML are resolved against} */
    public URI base() {
        return site.addresses().api();
    }

    /** {@return the article's address on its wiki, unless the wiki tells none that is HTTP or HTTPS} */
    public Optional<URI> url() {
        return site.addresses().of(title);
    }

    /** {@return the licence of the wiki's text, if it declares one} */
    public Optional<Licence> licence() {
        return Optional.of(site.licence()).filter(licence -> !licence.name().isEmpty() || licence.url() != null);
    }

    /** {@return the code of the wiki's language, such as {@code he}} */
    public String language() {
        return site.language();
    }

    /** {@return whether that language is written from right to left} */
    public boolean isRightToLeft() {
        return site.rightToLeft();
    }

    /**
     * Says where a link in the HTML leads. Sends no request.
     *
     * @param href the link's attribute, with or without a section, as the legacy parser or Parsoid writes it:
     *     {@code /wiki/X}, {@code ./X}, {@code //host/wiki/X} or {@code https://host/wiki/X}
     * @return the own title of this article or of one that it links to, directly or through a redirect; empty for a red
     *     link, another namespace, another site, or a link that the wiki has not recorded
     */
    public Optional<String> articleAt(String href) {
        return site.addresses().nameIn(href).map(articlesByName::get);
    }

    /** Describes it for a log. The form may change. */
    @Override
    public String toString() {
        return title + " (" + html.length() + " characters of HTML)";
    }

    /** Two pages are equal if they are of one wiki, and their titles, HTML and links are. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RenderedPage that && fields().equals(that.fields());
    }

    /** Agrees with {@link #equals}. */
    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    @JsonValue
    private Map<String, Object> jsonFields() {
        return new Json()
                .put("title", title())
                .put("html", html())
                .put("base", base())
                .put("url", url())
                .put(
                        "licence",
                        licence()
                                .map(terms ->
                                        new Json().put("name", terms.name()).put("url", terms.url())))
                .put("language", language())
                .put("isRightToLeft", isRightToLeft())
                .toMap();
    }

    private List<?> fields() {
        return List.of(title, html, site, articlesByName);
    }

    /**
     * The terms under which a wiki's text may be shown.
     *
     * @param name the wiki's name for them, which may be empty
     * @param url their HTTP or HTTPS address, or null if the wiki gives none
     */
    public record Licence(String name, @Nullable URI url) {}
}
