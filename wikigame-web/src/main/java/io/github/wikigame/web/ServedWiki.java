package io.github.wikigame.web;

import io.github.wikigame.Rules;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.GameBuilder;
import io.github.wikigame.core.Referee;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The wiki that a {@link WebServer} plays on.
 *
 * @param name what to call it, unless a snapshot says
 * @param games holds the source, the limits and the rules of every game
 * @param rules those rules again, for the puzzles
 * @param goingBack the rule for a game that names none, or null to let players choose
 * @param snapshots the snapshot that games search, or a repository of them, if any; it gives the puzzles
 * @param articles the pages' text, if the API is a source; games can then also tell where in a page a link is
 * @param articleBase what a title is added to, to link to its page, if a live source tells
 */
record ServedWiki(
        String name,
        GameBuilder games,
        Rules rules,
        Referee.@Nullable GoingBack goingBack,
        @Nullable WikiDataSource snapshots,
        @Nullable Articles articles,
        @Nullable URI articleBase) {
    /** Returns where titles link to now. A snapshot may be replaced by one of another wiki, so it is asked each time. */
    @Nullable
    URI linkBase() {
        try (WikiSnapshot snapshot = holdSnapshot()) {
            return articleBase != null || snapshot == null
                    ? articleBase
                    : snapshot.articleBase().orElse(null);
        }
    }

    /** Draws paths and a route, with links to the wiki if its address is known. */
    String draw(ShortestPaths paths, List<String> route) {
        URI base = linkBase();
        return base == null ? paths.toSvg(route) : paths.toSvg(base, route);
    }

    /** Takes hold of the snapshot that is in use now, if any. The caller closes it. */
    @Nullable
    WikiSnapshot holdSnapshot() {
        return snapshots == null ? null : WikiSnapshot.in(snapshots);
    }
}
