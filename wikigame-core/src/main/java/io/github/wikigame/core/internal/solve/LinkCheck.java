package io.github.wikigame.core.internal.solve;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.core.internal.run.Plan;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Links;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Session;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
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
            check.read(new Question.Confirm(batch), questions);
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

    private void read(Question<Links> question, QuestionList questions) {
        questions.add(new Plan.Step<>(
                question, failure -> failure instanceof PageNotFoundException ? withoutPage(question) : null, reply -> {
                    reply.links().forEach(broken::remove);
                    reply.followUps().forEach(followUp -> read(followUp, questions));
                }));
    }

    /** A user's source fails the whole question for its first page, and the others are then still to be asked about. */
    private Links withoutPage(Question<Links> question) {
        String page = question.titles().get(0);
        missing.add(page);
        List<Link> others = question instanceof Question.Confirm confirm
                ? confirm.links().stream()
                        .filter(link -> !link.from().equals(page))
                        .toList()
                : List.of();
        return new Links(List.of(), others.isEmpty() ? List.of() : List.of(new Question.Confirm(others)));
    }

    /** Cuts the links into runs that name at most a batch of pages; for a batch of one, into the links of each page. */
    static Collection<List<Link>> batches(List<Link> links, int batchSize) {
        if (batchSize == 1 || links.isEmpty()) {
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
