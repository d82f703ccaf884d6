package io.github.wikigame.core.internal.search;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.Hop;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.internal.source.Hops;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.title.Titles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Finds out as much about each click of a path as the source can tell. */
public final class PathExplainer {
    private final Run run;
    private final Session session;
    private final Map<Link, Hop> hops = new HashMap<>();

    /** Prepares to explain one path. */
    public PathExplainer(Run run, Session session) {
        this.run = run;
        this.session = session;
    }

    /** Returns a hop for each click, or fails for the first that is no link. */
    public CompletableFuture<List<Hop>> explain(List<String> typed) {
        TitleResolver articles = new TitleResolver(run, session);
        return articles.resolve(typed, true, null).thenCompose(resolved -> {
            List<Link> clicks = IntStream.range(1, typed.size())
                    .mapToObj(i -> new Link(articles.get(typed.get(i - 1)), articles.get(typed.get(i))))
                    .toList();
            return find(clicks.stream().distinct().toList())
                    .thenApply(found -> IntStream.range(0, clicks.size())
                            .mapToObj(i -> hop(i + 1, clicks.get(i)))
                            .toList());
        });
    }

    private CompletableFuture<?> find(List<Link> links) {
        if (links.isEmpty()) {
            return completedFuture(links);
        }
        return session.abilities().explains() ? ask(links) : confirm(links);
    }

    private CompletableFuture<?> ask(List<Link> links) {
        QuestionList questions = new QuestionList();
        for (List<Link> batch :
                LinkCheck.batches(links, run.abilitiesOf(session).batchSize())) {
            questions.ask(new Question.Explain(new Question.Confirm(batch)), answer -> hops.putAll(answer.byLink()));
        }
        return run.carryOut(questions, session);
    }

    private CompletableFuture<?> confirm(List<Link> links) {
        return LinkCheck.of(links, run, session).thenAccept(check -> {
            for (Link link : links) {
                if (check.missing().contains(link.from())) {
                    throw new PageNotFoundException(link.from());
                }
                if (!check.broken().contains(link)) {
                    hops.put(link, Hops.withoutText(link, null));
                }
            }
        });
    }

    private Hop hop(int number, Link link) {
        Hop hop = hops.get(link);
        if (hop == null) {
            throw new WikiGameException(
                    "Hop " + number + " cannot be explained: " + Titles.quote(link.from()) + " has no link to "
                            + Titles.quote(link.to()) + ". If it once had, play the game again on current links.",
                    null);
        }
        return hop;
    }
}
