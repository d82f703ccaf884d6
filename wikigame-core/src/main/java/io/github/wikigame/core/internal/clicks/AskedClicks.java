package io.github.wikigame.core.internal.clicks;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.core.internal.solve.LinkCheck;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Resolution;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.StaleAnswerException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Learns about clicks by questions, in as few calls as the source allows. */
final class AskedClicks extends Clicks {
    private final Run run;
    private final Session session;
    private final TitleResolver articles;
    private final Set<Link> links = new HashSet<>();
    private final Set<String> missing = new HashSet<>();

    AskedClicks(Run run, TitleResolver articles) {
        super(articles.session().info());
        this.run = run;
        this.session = articles.session();
        this.articles = articles;
    }

    @Override
    public Clicks ofTrail(List<String> waypoints, List<String> typed, Supplier<List<Link>> clicks) {
        run.await(articles.resolve(waypoints, true, null));
        ofTitles(typed.stream().filter(title -> !exists(title)).toList());
        confirm(clicks.get().stream()
                .takeWhile(click -> exists(click.from()) && exists(click.to()))
                .map(click -> click.renamed(this::articleOf))
                .distinct()
                .toList());
        return this;
    }

    @Override
    public Clicks ofTitles(List<String> typed) {
        run.await(articles.resolveAny(typed));
        return this;
    }

    @Override
    public Clicks ofClick(Link click, List<String> waypoints, @Nullable String goal) {
        Abilities abilities = run.abilitiesOf(session);
        List<String> titles = Stream.concat(Stream.of(click.from(), click.to()), waypoints.stream())
                .toList();
        run.await(
                abilities.namesPerTest() > 0 ? articles.resolveAny(titles, goal, click) : articles.resolveAny(titles));
        Link link = click.renamed(this::articleOf);
        if (!exists(click.from()) || !exists(click.to())) {
            return this;
        }
        Resolution.HeadStart told = articles.clicked();
        if (told.backlinks().contains(link.from())) {
            links.add(link);
        } else if (told.redirects().complete()) {
            Map<String, String> names = new HashMap<>(told.redirects().names());
            names.put(link.to(), link.to());
            QuestionList questions = new QuestionList(() -> links.contains(link));
            questions.read(
                    new Question.LinksTo(
                            List.of(link.from()), Map.copyOf(names), names.size() > abilities.namesPerTest()),
                    reply -> links.addAll(reply.links()));
            run.await(run.carryOut(questions, session));
        } else {
            confirm(List.of(link));
        }
        return this;
    }

    @Override
    @Nullable
    String find(String typed) {
        return articles.find(typed).orElse(null);
    }

    @Override
    boolean hasLink(String from, String to) {
        return links.contains(new Link(from, to));
    }

    @Override
    boolean isMissing(String page) {
        return missing.contains(page);
    }

    @Override
    List<String> linksOfArticle(String page) {
        Set<String> found = new TreeSet<>();
        QuestionList questions = new QuestionList();
        questions.read(new Question.Expand(Direction.FORWARD, List.of(page)), reply -> {
            reply.links().forEach(link -> found.add(link.to()));
            found.addAll(reply.reached().keySet());
        });
        try {
            run.await(run.carryOut(questions, session));
        } catch (PageNotFoundException | StaleAnswerException e) {
            // The page may have been renamed since the player reached it.
            return List.of();
        }
        found.remove(page);
        return List.copyOf(found);
    }

    private void confirm(List<Link> asked) {
        LinkCheck check = run.await(LinkCheck.of(asked, run, session));
        asked.stream().filter(link -> !check.broken().contains(link)).forEach(links::add);
        missing.addAll(check.missing());
    }
}
