package io.github.wikigame.core.internal.clicks;

import io.github.wikigame.core.internal.solve.SnapshotSolver;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.source.SnapshotReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads about clicks in a snapshot, where a link is so quick to test that none is read ahead. */
final class SnapshotClicks extends Clicks {
    private final SnapshotReader snapshot;
    private final Map<String, @Nullable String> articles = new HashMap<>();

    SnapshotClicks(SnapshotSolver solver) {
        super(solver.session().info());
        this.snapshot = solver.reader();
    }

    @Override
    public Clicks ofTrail(List<String> waypoints, List<String> typed, Supplier<List<Link>> clicks) {
        for (String title : waypoints) {
            articles.put(title, snapshot.require(title));
        }
        return ofTitles(typed);
    }

    @Override
    public Clicks ofTitles(List<String> typed) {
        for (String title : typed) {
            if (!articles.containsKey(title)) {
                articles.put(title, snapshot.find(title));
            }
        }
        return this;
    }

    @Override
    public Clicks ofClick(Link click, List<String> waypoints, @Nullable String goal) {
        return ofTitles(List.of(click.from(), click.to())).ofTitles(waypoints);
    }

    @Override
    @Nullable
    String find(String typed) {
        return articles.get(typed);
    }

    @Override
    boolean hasLink(String from, String to) {
        return snapshot.hasLink(from, to);
    }

    @Override
    List<String> linksOfArticle(String page) {
        return snapshot.linksOf(page);
    }
}
