package io.github.wikigame.core.internal.clicks;

import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.core.internal.solve.SnapshotSolver;
import io.github.wikigame.core.internal.solve.Solver;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.source.SourceInfo;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the wiki says of some typed titles and the links between them. It knows only the titles that it has read. It blocks. */
public abstract class Clicks {
    private final SourceInfo source;

    Clicks(SourceInfo source) {
        this.source = source;
    }

    /** Lends the work a new reading of the source that says which pages and links exist now. */
    public static <T> T read(Run run, Solver solver, Function<Clicks, T> work) {
        return solver instanceof SnapshotSolver snapshot
                ? work.apply(new SnapshotClicks(snapshot))
                : solver.onWiki(articles -> work.apply(new AskedClicks(run, articles)));
    }

    /** Reads about some titles that must exist, a trail's titles, and its clicks. */
    public abstract Clicks ofTrail(List<String> waypoints, List<String> typed, Supplier<List<Link>> clicks);

    /** Looks some titles up, which need not exist. */
    public abstract Clicks ofTitles(List<String> typed);

    /**
     * Reads about one click, from an article to a typed title, and about the waypoints, which may have been renamed.
     *
     * @param goal the waypoint to which a live search will follow, if one will
     */
    public abstract Clicks ofClick(Link click, List<String> waypoints, @Nullable String goal);

    /** Returns the article of a title that has been read, if it has one. */
    abstract @Nullable String find(String typed);

    /** Says whether a click that has been read about is a link between these articles. */
    abstract boolean hasLink(String from, String to);

    /** Lists the other articles that an article links to, sorted. */
    abstract List<String> linksOfArticle(String page);

    /** Says whether a page that was found has since turned out to be missing. */
    boolean isMissing(String page) {
        return false;
    }

    /** Lists the articles that a page links to, but for itself. One that has been deleted has none. */
    public List<String> linksOf(String page) {
        List<String> found = linksOfArticle(page);
        if (found.isEmpty()) {
            ofTitles(List.of(page)).requireKnown(List.of(page));
        }
        return articleOf(page).equals(page) ? found : linksOfArticle(articleOf(page));
    }

    /** Says whether a typed title and a title of the trail are one page. If both are gone, only their spelling can tell. */
    public boolean isSame(String typed, String page) {
        return articleOf(typed).equals(articleOf(page))
                || (!exists(typed) && !exists(page) && !TitleResolver.isRedirect(typed, page));
    }

    /** Fails if these answers are from a snapshot that stands in for the wiki, and so may be older than the link clicked. */
    public void requireWiki() {
        if (source.origin().isStandIn()) {
            throw standInCannotTell();
        }
    }

    /** Does the same, if such a snapshot does not have each of some pages under its title. */
    public Clicks requireKnown(List<String> titles) {
        if (source.origin().isStandIn()
                && titles.stream()
                        .anyMatch(title -> !exists(title) || TitleResolver.isRedirect(title, articleOf(title)))) {
            throw standInCannotTell();
        }
        return this;
    }

    /** Returns the failure for what such a snapshot cannot decide. */
    public static WikiSourceException standInCannotTell() {
        return new WikiSourceException(
                "The wiki is failing, and the snapshot that stands in for it may be too old to judge this."
                        + " Nothing counts against the player. Try again when the wiki answers.");
    }

    /** Returns the article of a title, or the title if it has none. */
    public String articleOf(String title) {
        return requireNonNullElse(find(title), title);
    }

    /** Says whether a title that has been read leads to an article. */
    public boolean isArticle(String typed) {
        return exists(typed) && !isMissing(articleOf(typed));
    }

    /**
     * Says whether a click that has been read about, from a page to a typed title of an article, can be made. A link back to the
     * same page through a redirect is taken on trust where the source does not record those.
     */
    public boolean isLink(String from, String typed) {
        String page = articleOf(typed);
        return hasLink(articleOf(from), page)
                || (articleOf(from).equals(page) && !source.knowsSelfLinks() && TitleResolver.isRedirect(typed, page));
    }

    boolean exists(String typed) {
        return find(typed) != null;
    }
}
