package io.github.wikigame.core;

import io.github.wikigame.internal.Link;
import io.github.wikigame.internal.Links;
import io.github.wikigame.internal.Question;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Asks a source which of some links can be clicked. */
final class LinkCheck {
    private final Set<Link> broken;
    private final Set<String> gone = ConcurrentHashMap.newKeySet();

    private LinkCheck(List<Link> links) {
        this.broken = new HashSet<>(links);
    }

    static CompletableFuture<LinkCheck> of(List<Link> links, Run run, Access access) {
        LinkCheck check = new LinkCheck(links);
        QuestionList questions = new QuestionList(check.broken::isEmpty);
        for (List<Link> batch : batches(links, access.abilities(run).batchSize())) {
            Supplier<Links> ifMissing = () -> {
                check.gone.add(batch.get(0).from());
                return new Links(List.of());
            };
            questions.read(
                    new Question.Confirm(batch),
                    ifMissing,
                    reply -> reply.links().forEach(check.broken::remove));
        }
        List<String> ends = new ArrayList<>();
        Articles articles = new Articles(run, access);
        return Dispatcher.carryOut(run, access, questions)
                .thenCompose(done -> {
                    ends.addAll(new Question.Confirm(links.stream()
                                    .filter(check.broken::contains)
                                    .toList())
                            .titles());
                    return articles.resolve(ends, false, null);
                })
                .thenApply(resolved -> {
                    ends.stream()
                            .filter(page ->
                                    !articles.has(page) || !articles.get(page).equals(page))
                            .forEach(check.gone::add);
                    return check;
                });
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
