package io.github.wikigame.core;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.core.internal.solve.LinkCheck;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Resolution;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.title.Titles;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the wiki says of some typed titles and the links between them, read in as few calls as it allows. It blocks. */
final class Clicks {
    private final Run run;
    private final Session session;
    private final TitleResolver articles;
    private final Set<Link> links = new HashSet<>();
    private final Set<String> missing = new HashSet<>();

    /** Titles that a link has shown to be articles. */
    private final Set<String> proven = new HashSet<>();

    Clicks(Run run, Session session) {
        this.run = run;
        this.session = session;
        this.articles = new TitleResolver(run, session);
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

    /**
     * Reads about one click, from an article to a typed title. Where that costs nothing more, or the link is not found, it also
     * sees whether the article or a waypoint has been renamed.
     */
    Clicks ofClick(Link click, List<String> waypoints) {
        Abilities abilities = run.abilitiesOf(session);
        boolean testsNames = abilities.namesPerTest() > 0;
        Link tried = testsNames || run.isLocal(session) ? null : tryAlone(click, abilities);
        if (tried != null && links.contains(tried)) {
            return this;
        }
        List<String> titles = Stream.concat(Stream.of(click.from(), click.to()), waypoints.stream())
                .toList();
        run.await(articles.resolveAny(titles, testsNames ? click : null));
        Link link = click.renamed(this::articleOf);
        if (!exists(click.from()) || !exists(click.to()) || link.equals(tried)) {
            return this;
        }
        Resolution.HeadStart told = articles.headStart();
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

    /** Most clicks name an article by its own title, which a link to it proves. Returns the link that was asked about. */
    private @Nullable Link tryAlone(Link click, Abilities abilities) {
        boolean proves = abilities.lookups() == Abilities.Lookups.PROVING;
        if (!proves) {
            run.await(articles.resolveAny(List.of(click.to())));
        }
        if (proves ? !isClean(click.to()) : !exists(click.to())) {
            return null;
        }
        Link link = new Link(click.from(), articleOf(click.to()));
        confirm(List.of(link));
        if (links.contains(link)) {
            proven.add(link.to());
        }
        return link;
    }

    private void confirm(List<Link> asked) {
        LinkCheck check = run.await(LinkCheck.of(asked, run, session));
        asked.stream().filter(link -> !check.broken().contains(link)).forEach(links::add);
        missing.addAll(check.missing());
    }

    private boolean exists(String typed) {
        return proven.contains(typed) || articles.find(typed).isPresent();
    }

    private static boolean isClean(String typed) {
        try {
            return Titles.clean(typed).equals(typed);
        } catch (InvalidTitleException e) {
            return false;
        }
    }
}
