package io.github.wikigame.core.internal.solve;

import io.github.wikigame.Hop;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.internal.question.Hops;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.title.Titles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds out as much about each click of a path as the source can tell. */
public final class PathExplainer {
    private PathExplainer() {}

    /** Returns a hop for each click, or fails for the first that is no link. It blocks. */
    public static List<Hop> explain(List<String> typed, Run run, Session session) {
        TitleResolver articles = new TitleResolver(run, session);
        run.await(articles.resolve(typed, true, null));
        List<Link> clicks = Link.along(typed.stream().map(articles::get).toList());
        List<Link> links = clicks.stream().distinct().toList();
        Map<Link, Hop> found =
                session.info().abilities().explains() ? ask(links, run, session) : confirm(links, run, session);
        List<Hop> hops = new ArrayList<>();
        for (Link link : clicks) {
            Hop hop = found.get(link);
            if (hop == null) {
                throw new WikiGameException(
                        "Hop " + (hops.size() + 1) + " cannot be explained: " + Titles.quote(link.from())
                                + " has no link to " + Titles.quote(link.to())
                                + ". If it once had, play the game again on current links.",
                        null);
            }
            hops.add(hop);
        }
        return List.copyOf(hops);
    }

    private static Map<Link, Hop> ask(List<Link> links, Run run, Session session) {
        Map<Link, Hop> hops = new HashMap<>();
        QuestionList questions = new QuestionList();
        for (List<Link> batch :
                LinkCheck.batches(links, run.abilitiesOf(session).batchSize())) {
            questions.ask(new Question.Explain(new Question.Confirm(batch)), answer -> hops.putAll(answer.byLink()));
        }
        run.await(run.carryOut(questions, session));
        return hops;
    }

    private static Map<Link, Hop> confirm(List<Link> links, Run run, Session session) {
        LinkCheck check = run.await(LinkCheck.of(links, run, session));
        Map<Link, Hop> hops = new HashMap<>();
        for (Link link : links) {
            if (check.missing().contains(link.from())) {
                throw new PageNotFoundException(link.from());
            }
            if (!check.broken().contains(link)) {
                hops.put(link, Hops.withoutText(link, null));
            }
        }
        return hops;
    }
}
