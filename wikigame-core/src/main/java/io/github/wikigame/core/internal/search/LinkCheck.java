package io.github.wikigame.core.internal.search;

import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.Links;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Session;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Asks a source which of some links can be clicked. */
public final class LinkCheck {
    private final Set<Link> broken;
    private final Set<String> missing = new HashSet<>();

    private LinkCheck(List<Link> links) {
        this.broken = new HashSet<>(links);
    }

    /** Asks, in as few calls as the source allows. */
    public static CompletableFuture<LinkCheck> of(List<Link> links, Run run, Session session) {
        LinkCheck check = new LinkCheck(links);
        QuestionList questions = new QuestionList(check.broken::isEmpty);
        for (List<Link> batch : batches(links, run.abilitiesOf(session).batchSize())) {
            Supplier<Links> ifMissing = () -> {
                check.missing.add(batch.get(0).from());
                return new Links(List.of());
            };
            questions.read(
                    new Question.Confirm(batch),
                    ifMissing,
                    reply -> reply.links().forEach(check.broken::remove));
        }
        return run.carryOut(questions, session).thenApply(done -> check);
    }

    /** Lists the links that cannot be clicked. */
    public Set<Link> broken() {
        return broken;
    }

    /** Lists the pages that a user's own source did not find when it was asked for their links. */
    public Set<String> missing() {
        return missing;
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
