package io.github.wikigame.core.internal.search;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A forward level by prose links: the frontier's texts, and the names in those. */
final class Mentions {
    private final ProseLinks links;
    private final Set<String> seen = new HashSet<>();
    private final List<String> unresolved = new ArrayList<>();
    private List<String> unread;

    Mentions(List<String> frontier, ProseLinks links) {
        this.links = links;
        this.unread = frontier;
        update();
    }

    /** Takes in what has been learnt since. */
    void update() {
        Map<Boolean, List<String>> byRead = unread.stream().collect(partitioningBy(links::isRead));
        unread = requireNonNull(byRead.get(false));
        requireNonNull(byRead.get(true)).stream()
                .flatMap(page -> links.namesIn(page).stream())
                .filter(seen::add)
                .forEach(unresolved::add);
        unresolved.removeIf(links::isResolved);
        unresolved.sort(Comparator.comparingInt(links::mentionsOf).reversed());
    }

    /** Lists the frontier's pages whose text is yet to be read. */
    List<String> unread() {
        return unread;
    }

    /** Lists the names whose article is not known, the most mentioned first: those are long pages, which link to the most. */
    List<String> unresolved() {
        return unresolved;
    }

    int size() {
        return unread.size() + unresolved.size();
    }
}
