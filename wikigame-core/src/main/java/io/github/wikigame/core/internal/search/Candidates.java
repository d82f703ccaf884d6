package io.github.wikigame.core.internal.search;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.core.internal.run.Plan;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Neighbours;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Redirects;
import io.github.wikigame.internal.source.Abilities;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A backward level by prose links: the frontier's recorded backlinks, of which only the text tells whether they count. */
final class Candidates {
    private static final int BACKLINKS_PER_NAME = 50;

    private final List<String> frontier;
    private final ProseLinks links;
    private final Abilities abilities;
    private final Set<String> unread = new LinkedHashSet<>();
    private @Nullable LevelReader<Neighbours> listing;

    Candidates(List<String> frontier, ProseLinks links, Abilities abilities) {
        this.frontier = frontier;
        this.links = links;
        this.abilities = abilities;
    }

    /** Takes some recorded backlinks, and whether they are all. */
    void add(List<String> pages, boolean all) {
        links.learn(pages, Redirects.UNKNOWN);
        unread.addAll(pages);
        if (all) {
            listing = new LevelReader<>(List.of(), abilities, null);
        }
    }

    /** Lists those whose text is yet to be read. */
    List<String> unread() {
        unread.removeIf(links::isRead);
        return List.copyOf(unread);
    }

    boolean areListed() {
        return listing != null && listing.isFinished();
    }

    /** Returns the next call for recorded backlinks. The frontier's redirects must be known, and no other call out. */
    Plan.Step<?> list() {
        if (listing == null) {
            listing = new LevelReader<>(names(), abilities, null);
        }
        return requireNonNull(listing.next(
                LevelReader.Order.BATCHES_FIRST,
                Question.RecordedBacklinks::new,
                (batch, reply) -> add(reply.links().stream().map(Link::from).toList(), false)));
    }

    /** Counts the calls of {@link #list}. */
    int requestsMade() {
        return listing == null ? 0 : listing.answered();
    }

    /** Guesses those that are left. The longer a list has proved to be, the more of it is likely to be left. */
    double requestsLeft() {
        double guess = (double) names().size()
                * BACKLINKS_PER_NAME
                / (FrontierProbe.GENERATED_PER_NAMED * abilities.namesPerTest());
        return areListed() ? 0 : Math.max(guess - requestsMade(), 1 + requestsMade() / 2.0);
    }

    /** Lists the frontier's titles and known redirects. */
    List<String> names() {
        return frontier.stream().flatMap(page -> links.namesOf(page).stream()).toList();
    }
}
