package io.github.wikigame.snapshot;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.internal.Json;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.snapshot.internal.report.Findings;
import java.net.URI;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How well a wiki is linked, for readers who begin at one article. Titles are sorted, and groups come largest first. Immutable,
 * and it outlives its snapshot. Jackson writes it as its {@link #toJson()}.
 */
public final class LinkReport {

    private final String wiki;
    private final LocalDate date;
    private final int articles;
    private final long links;
    private final @Nullable URI articleBase;
    private final List<WikiSnapshot.Article> mostLinked;
    private final Findings findings;

    LinkReport(WikiSnapshot snapshot, int mostLinked, Findings findings) {
        this.wiki = snapshot.wiki();
        this.date = LocalDate.ofInstant(snapshot.time(), ZoneOffset.UTC);
        this.articles = snapshot.articleCount();
        this.links = snapshot.linkCount();
        this.articleBase = snapshot.articleBase().orElse(null);
        this.mostLinked = snapshot.mostLinked(mostLinked).stream()
                .filter(article -> article.backlinkCount() > 0)
                .toList();
        this.findings = findings;
    }

    /** {@return the own title of the start} */
    public String from() {
        return findings.from();
    }

    /**
     * Says what to do: a link to each of these articles, from any that can be reached, makes all articles reachable, and no
     * fewer links would. The large ones come first, unless very many of them overlap.
     *
     * @return each article, with the number that its link reconnects after those before it, itself included
     */
    public Map<String, Integer> fixes() {
        return Collections.unmodifiableMap(findings.fixes());
    }

    /** {@return at index {@code n}, the number of articles that are {@code n} clicks from the start} */
    public List<Integer> depths() {
        return findings.depths();
    }

    /** {@return the articles to which no path leads from the start} */
    public List<String> unreachable() {
        return findings.unreachable();
    }

    /** {@return the articles that link to no other} */
    public List<String> deadEnds() {
        return findings.deadEnds();
    }

    /** {@return the articles that no other links to, which may include the start} */
    public List<String> orphans() {
        return findings.orphans();
    }

    /** {@return the groups of two or more articles with no link in or out, apart from the start's and the wiki's largest} */
    public List<List<String>> islands() {
        return findings.islands();
    }

    /** {@return the groups of two or more articles that all lead to each other, with links in but none out} */
    public List<List<String>> traps() {
        return findings.traps();
    }

    /** {@return the articles that most others link to} */
    public List<WikiSnapshot.Article> mostLinked() {
        return mostLinked;
    }

    /**
     * Says where an article is on its wiki.
     *
     * @param title an own title
     * @return its address; empty if the snapshot does not record the wiki's
     */
    public Optional<URI> urlOf(String title) {
        return Optional.ofNullable(articleBase).map(base -> URI.create(base + Titles.inAddress(title)));
    }

    /**
     * Writes the report as one JSON object, with {@code wiki}, {@code date}, {@code articles}, {@code links}, any
     * {@code articleBase}, and the other methods' names. A fix has {@code title}, {@code reconnects} and any {@code url}, and
     * one of the most linked has {@code title} and {@code backlinks}.
     *
     * @return the object, on one line
     */
    public String toJson() {
        return json().toString();
    }

    /** Two reports are equal if they say the same. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LinkReport that && jsonFields().equals(that.jsonFields());
    }

    /** Agrees with {@link #equals}. */
    @Override
    public int hashCode() {
        return findings.hashCode();
    }

    /** Describes it for a log. The form may change. */
    @Override
    public String toString() {
        return unreachable().size() + " of " + articles + " articles are unreachable from " + Titles.quote(from());
    }

    @JsonValue
    private Map<String, Object> jsonFields() {
        return json().toMap();
    }

    private Json json() {
        return new Json()
                .put("wiki", wiki)
                .put("date", date)
                .put("articleBase", articleBase)
                .put("from", from())
                .put("articles", articles)
                .put("links", links)
                .put(
                        "fixes",
                        fixes().entrySet().stream()
                                .map(fix -> new Json()
                                        .put("title", fix.getKey())
                                        .put("reconnects", fix.getValue())
                                        .put("url", urlOf(fix.getKey())))
                                .toList())
                .put("depths", depths())
                .put("unreachable", unreachable())
                .put("deadEnds", deadEnds())
                .put("orphans", orphans())
                .put("islands", islands())
                .put("traps", traps())
                .put(
                        "mostLinked",
                        mostLinked.stream()
                                .map(article -> new Json()
                                        .put("title", article.title())
                                        .put("backlinks", article.backlinkCount()))
                                .toList());
    }
}
