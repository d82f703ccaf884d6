package io.github.wikigame.core;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.core.internal.solve.LinkCheck;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Resolution;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.Session;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the wiki says of some typed titles and the links between them, read in as few calls as it allows. It blocks. */
final class Clicks {
    private final Run run;
    private final Session session;
    private final TitleResolver articles;
    private final Set<Link> links = new HashSet<>();
    private final Set<String> missing = new HashSet<>();

    Clicks(Run run, TitleResolver articles) {
        this.run = run;
        this.session = articles.session();
        this.articles = articles;
    }

    /** Reads about some titles that must exist, a trail's titles, and its clicks. */
    Clicks ofTrail(List<String> waypoints, List<String> typed, List<Link> clicks) {
        run.await(articles.resolve(waypoints, true, null));
        run.await(articles.resolveAny(
                typed.stream().filter(title -> articles.find(title).isEmpty()).toList()));
        confirm(clicks.stream()
                .takeWhile(click -> exists(click.from()) && exists(click.to()))
                .map(click -> click.renamed(this::articleOf))
                .distinct()
                .toList());
        return this;
    }

    /** Looks some titles up, which need not exist. */
    Clicks ofTitles(List<String> typed) {
        run.await(articles.resolveAny(typed));
        return this;
    }

    /**
     * Reads about one click, from an article to a typed title, and about the waypoints, which may have been renamed.
     *
     * @param goal the waypoint to which a live search will follow, if one will
     */
    Clicks ofClick(Link click, List<String> waypoints, @Nullable String goal) {
        Abilities abilities = run.abilitiesOf(session);
        List<String> titles = Stream.concat(Stream.of(click.from(), click.to()), waypoints.stream())
                .toList();
        run.await(
                abilities.namesPerTest() > 0 ? articles.resolveAny(titles, goal, click) : articles.resolveAny(titles));
        Link link = click.renamed(this::articleOf);
        if (!exists(click.from()) || !exists(click.to())) {
            return this;
        }
        Resolution.HeadStart told = articles.clicked();
        if (told.backlinks().contains(link.from())) {
            links.add(link);
        } else if (told.redirects().complete()) {
            Map<String, String> names = new HashMap<>(told.redirects().names());
            names.put(link.to(), link.to());
            QuestionList questions = new QuestionList(() -> links.contains(link));
            questions.read(
                    new Question.LinksTo(
                            List.of(link.from()), Map.copyOf(names), names.size() > abilities.namesPerTest()),
                    reply -> links.addAll(reply.links()));
            run.await(run.carryOut(questions, session));
        } else {
            confirm(List.of(link));
        }
        return this;
    }

    /** Lists the articles that a page links to, but for itself. One that has been deleted has none. */
    List<String> linksOf(String page) {
        List<String> found = linksOfArticle(page);
        if (found.isEmpty()) {
            ofTitles(List.of(page)).requireKnown(List.of(page));
        }
        return articleOf(page).equals(page) ? found : linksOfArticle(articleOf(page));
    }

    /** Says whether a typed title and a title of the trail are one page. If both are gone, only their spelling can tell. */
    boolean isSame(String typed, String page) {
        return articleOf(typed).equals(articleOf(page))
                || (!exists(typed) && !exists(page) && !TitleResolver.isRedirect(typed, page));
    }

    /** Fails if these answers are from a snapshot that stands in for the wiki, and so may be older than the link clicked. */
    void requireWiki() {
        if (session.info().origin().isStandIn()) {
            throw standInCannotTell();
        }
    }

    /** Does the same, if such a snapshot does not have each of some pages under its title. */
    Clicks requireKnown(List<String> titles) {
        if (titles.stream().anyMatch(title -> !exists(title) || TitleResolver.isRedirect(title, articleOf(title)))) {
            requireWiki();
        }
        return this;
    }

    static WikiSourceException standInCannotTell() {
        return new WikiSourceException(
                "The wiki is failing, and the snapshot that stands in for it may be too old to judge this."
                        + " Nothing counts against the player. Try again when the wiki answers.");
    }

    /** Returns the article of a title, or the title if it has none. */
    String articleOf(String title) {
        return articles.find(title).orElse(title);
    }

    /** Says why the wiki has no such move, whatever the rules. Takes the page before, unless this is the start. */
    Referee.@Nullable Reason faultOf(@Nullable String from, String typed) {
        if (!exists(typed) || missing.contains(articleOf(typed))) {
            return Referee.Reason.NO_SUCH_ARTICLE;
        }
        if (from == null) {
            return null;
        }
        Link link = new Link(articleOf(from), articleOf(typed));
        boolean takenOnTrust = link.from().equals(link.to())
                && !session.info().knowsSelfLinks()
                && TitleResolver.isRedirect(typed, link.to());
        return links.contains(link) || takenOnTrust ? null : Referee.Reason.NO_LINK;
    }

    private List<String> linksOfArticle(String page) {
        Set<String> found = new TreeSet<>();
        QuestionList questions = new QuestionList();
        questions.read(new Question.Expand(Direction.FORWARD, List.of(page)), reply -> {
            reply.links().forEach(link -> found.add(link.to()));
            found.addAll(reply.reached().keySet());
        });
        try {
            run.await(run.carryOut(questions, session));
        } catch (PageNotFoundException e) {
            // A user's own source says so of a page that has become a redirect.
            return List.of();
        }
        found.remove(page);
        return List.copyOf(found);
    }

    private void confirm(List<Link> asked) {
        LinkCheck check = run.await(LinkCheck.of(asked, run, session));
        asked.stream().filter(link -> !check.broken().contains(link)).forEach(links::add);
        missing.addAll(check.missing());
    }

    private boolean exists(String typed) {
        return articles.find(typed).isPresent();
    }
}
