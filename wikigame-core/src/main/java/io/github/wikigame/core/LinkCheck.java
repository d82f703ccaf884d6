package io.github.wikigame.core;

import io.github.wikigame.internal.Link;
import io.github.wikigame.internal.Query;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Asks a source which of some links can be clicked. */
final class LinkCheck {
    private final Set<Link> broken;
    private final Set<String> gone = new HashSet<>();

    private LinkCheck(List<Link> links) {
        this.broken = new HashSet<>(links);
    }

    static CompletableFuture<LinkCheck> of(List<Link> links, Run run, Access access) {
        LinkCheck check = new LinkCheck(links);
        Errands errands = new Errands(check.broken::isEmpty);
        for (List<Link> batch : batches(links, access.abilities(run).batchSize())) {
            errands.read(new Query.Confirm(batch), reply -> {
                reply.links().forEach(check.broken::remove);
                check.gone.addAll(reply.gone());
            });
        }
        return Dispatcher.carryOut(run, access, errands).thenApply(done -> check);
    }

    /** Lists the links that cannot be clicked. */
    Set<Link> broken() {
        return broken;
    }

    /** Lists the pages that the source said are no articles. Their links are among the broken. */
    Set<String> gone() {
        return gone;
    }

    /** Cuts the links into runs that name at most a batch of pages; for a batch of one, into the links of each page. */
    private static Collection<List<Link>> batches(List<Link> links, int batchSize) {
        if (batchSize == 1) {
            return links.stream()
                    .collect(Collectors.groupingBy(Link::from, Collectors.toUnmodifiableList()))
                    .values();
        }
        List<List<Link>> batches = new ArrayList<>();
        Set<String> pages = new HashSet<>();
        int from = 0;
        for (int i = 0; i < links.size(); i++) {
            List<String> ends = List.of(links.get(i).from(), links.get(i).to());
            pages.addAll(ends);
            if (pages.size() > batchSize) {
                batches.add(List.copyOf(links.subList(from, i)));
                from = i;
                pages.retainAll(ends);
            }
        }
        batches.add(List.copyOf(links.subList(from, links.size())));
        return batches;
    }
}
