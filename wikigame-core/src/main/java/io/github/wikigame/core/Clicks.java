package io.github.wikigame.core;

import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.core.internal.solve.LinkCheck;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.source.Session;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the wiki says of a trail's titles and links, read in as few calls as it allows. */
final class Clicks {
    private final List<String> typed;
    private final TitleResolver articles;
    private final List<String> pages;
    private final LinkCheck links;
    private final boolean knowsSelfLinks;

    /** Takes some titles that must exist, and the trail. It blocks. */
    Clicks(List<String> waypoints, List<String> typed, Run run, Session session) {
        this.typed = typed;
        this.articles = new TitleResolver(run, session);
        run.await(articles.resolve(waypoints, true, null));
        run.await(articles.resolveAny(typed));
        this.pages = typed.stream()
                .map(articles::find)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
        this.links =
                run.await(LinkCheck.of(Link.along(pages).stream().distinct().toList(), run, session));
        this.knowsSelfLinks = session.info().knowsSelfLinks();
    }

    /** Lists the trail's articles, up to the first title that has none. */
    List<String> pages() {
        return pages;
    }

    /** Returns the article of a title, or the title if it has none. */
    String articleOf(String title) {
        return articles.find(title).orElse(title);
    }

    /** Says why the wiki has no such hop, whatever the rules. */
    Referee.@Nullable Reason faultAt(int hop) {
        if (hop == pages.size() || links.missing().contains(pages.get(hop))) {
            return Referee.Reason.NO_SUCH_ARTICLE;
        }
        if (hop == 0) {
            return null;
        }
        Link link = new Link(pages.get(hop - 1), pages.get(hop));
        boolean takenOnTrust =
                link.from().equals(link.to()) && !knowsSelfLinks && TitleResolver.isRedirect(typed.get(hop), link.to());
        return links.broken().contains(link) && !takenOnTrust ? Referee.Reason.NO_LINK : null;
    }
}
