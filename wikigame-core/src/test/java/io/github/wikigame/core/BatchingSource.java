package io.github.wikigame.core;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Links;
import io.github.wikigame.internal.question.Neighbours;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Redirects;
import io.github.wikigame.internal.question.Resolution;
import io.github.wikigame.internal.question.Texts;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.SourceInfo;
import io.github.wikigame.testkit.TestWiki;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A source with all the fast ways, whose replies are so short that every kind of follow-up and hub occurs. */
final class BatchingSource extends AbstractSource {
    final AtomicInteger calls = new AtomicInteger();
    final Queue<String> textsRead = new ConcurrentLinkedQueue<>();

    private final TestWiki wiki;
    private final WikiDataSource lists;
    private final Abilities abilities;
    private final int rowsPerReply;

    BatchingSource(TestWiki wiki, Abilities abilities, int rowsPerReply) {
        this.wiki = wiki;
        this.lists = wiki.asSource();
        this.abilities = abilities;
        this.rowsPerReply = rowsPerReply;
    }

    @Override
    public SourceInfo info() {
        return new SourceInfo(abilities, Origin.LIVE, this, false, false);
    }

    @Override
    protected CompletableFuture<Answer> answer(Question<?> asked, Call call) {
        return completedFuture(answer(asked));
    }

    private Answer answer(Question<?> asked) {
        calls.incrementAndGet();
        if (asked instanceof Question.Lookup lookup) {
            return resolve(lookup);
        }

        if (asked instanceof Question.Read read) {
            return texts(read.titles());
        }
        Question<?> question = asked instanceof Rest<?> rest ? rest.question() : asked;
        int from = asked instanceof Rest<?> rest ? rest.from() : 0;
        if (question instanceof Question.Expand expand) {
            return expand(expand, from);
        }
        if (question instanceof Question.RedirectsTo redirects) {
            return redirects(redirects, from);
        }
        assertThat(question.titles()).hasSizeBetween(1, Math.max(2, abilities.batchSize()));
        if (question instanceof Question.RecordedBacklinks) {
            List<Link> recorded = question.titles().stream()
                    .flatMap(name -> recordedBacklinks(name).map(page -> new Link(page, name)))
                    .toList();
            return new Neighbours(part(recorded, from), followUps(question, recorded, from));
        }
        List<Link> links = question instanceof Question.LinksTo test
                ? linksTo(test.titles(), test.names(), test.hub())
                : links(Direction.FORWARD, question.titles()).stream()
                        .filter(link -> !(question instanceof Question.Between between)
                                || between.targets().contains(link.to()))
                        .toList();
        return new Links(part(links, from), followUps(question, links, from));
    }

    private Resolution resolve(Question.Lookup lookup) {
        Map<String, String> articles = new HashMap<>();
        for (String typed : lookup.titles()) {
            wiki.articleFor(typed).ifPresent(article -> articles.put(typed, article));
            if (lookup.required() && !articles.containsKey(typed)) {
                throw new PageNotFoundException(typed);
            }
        }
        String goal = articles.get(lookup.goal());
        Link click = lookup.click();
        return new Resolution(
                articles,
                goal == null
                        ? Resolution.HeadStart.NONE
                        : headStart(
                                goal,
                                abilities.readsText() ? candidatesFor(goal) : lists.getBacklinksByTitle(goal),
                                true),
                click == null || !articles.containsKey(click.to())
                        ? Resolution.HeadStart.NONE
                        : headStart(
                                articles.get(click.to()),
                                Stream.of(click.from())
                                        .filter(page -> written(page).anyMatch(click.to()::equals))
                                        .toList(),
                                false));
    }

    private Resolution.HeadStart headStart(String goal, List<String> backlinks, boolean all) {
        return new Resolution.HeadStart(
                redirects(new Question.RedirectsTo(List.of(goal), List.of()), 0),
                part(backlinks, 0),
                all && backlinks.size() <= rowsPerReply);
    }

    /** A reply has room for only some of the texts. */
    private Texts texts(List<String> names) {
        assertThat(names).hasSizeBetween(1, abilities.batchSize());
        Map<String, String> articles = new LinkedHashMap<>();
        names.forEach(name -> wiki.articleFor(name).ifPresent(article -> articles.put(name, article)));
        List<String> pages = articles.values().stream().distinct().toList();
        Map<String, List<String>> links = new HashMap<>();
        part(pages, 0).forEach(page -> links.put(page, written(page).toList()));
        textsRead.addAll(links.keySet());
        return new Texts(articles, links, redirects(new Question.RedirectsTo(pages, List.of()), 0));
    }

    private List<String> candidatesFor(String goal) {
        return Stream.concat(Stream.of(goal), redirectsTo(List.of(goal)).stream())
                .flatMap(this::recordedBacklinks)
                .distinct()
                .toList();
    }

    /** Besides the links in the text, the wiki has recorded some from templates. */
    private Stream<String> recordedBacklinks(String name) {
        return wiki.links().keySet().stream()
                .filter(wiki::isArticle)
                .filter(page -> written(page).anyMatch(name::equals)
                        || new SplittableRandom(Objects.hash(page, name)).nextInt(20) == 0);
    }

    private Neighbours expand(Question.Expand expand, int from) {
        if (abilities.namesPerTest() == 0 || expand.direction() == Direction.BACKWARD) {
            List<Link> links = links(expand.direction(), expand.titles());
            Redirects redirects = abilities.namesPerTest() > 0 && from == 0
                    ? redirects(new Question.RedirectsTo(expand.titles(), List.of()), 0)
                    : Redirects.UNKNOWN;
            Set<String> finished = abilities.namesPerTest() > 0
                    ? finishedNames(expand.titles(), links.stream().skip(from + rowsPerReply))
                    : Set.of();
            return new Neighbours(
                    part(links, from), Map.of(), List.of(), redirects, finished, followUps(expand, links, from));
        }
        List<String> written = expand.titles().stream().flatMap(this::written).toList();
        Map<String, List<String>> reached = new HashMap<>();
        part(written, from)
                .forEach(name -> wiki.articleFor(name)
                        .ifPresent(article -> reached.computeIfAbsent(article, first -> new ArrayList<>())
                                .add(name)));
        return new Neighbours(
                List.of(),
                reached,
                linksTo(reached.keySet(), expand.lookAhead(), false),
                Redirects.UNKNOWN,
                followUps(expand, written, from));
    }

    /** Lists the names of some articles that none of the backlinks still to come is written with. */
    private Set<String> finishedNames(List<String> articles, Stream<Link> toCome) {
        Set<String> open = toCome.flatMap(link -> written(link.from())).collect(Collectors.toSet());
        return Stream.concat(articles.stream(), redirectsTo(articles).stream())
                .filter(name -> !open.contains(name))
                .collect(Collectors.toSet());
    }

    private List<String> redirectsTo(List<String> articles) {
        return wiki.redirects().keySet().stream()
                .filter(name -> wiki.articleFor(name).filter(articles::contains).isPresent())
                .toList();
    }

    private Redirects redirects(Question.RedirectsTo question, int from) {
        List<String> names = redirectsTo(question.titles());
        List<Question<Redirects>> followUps = followUps(question, names, from);
        return new Redirects(
                part(names, from).stream()
                        .collect(Collectors.toMap(
                                name -> name, name -> wiki.articleFor(name).orElseThrow())),
                followUps.isEmpty(),
                followUps);
    }

    private List<Link> linksTo(Collection<String> pages, Map<String, String> names, boolean hub) {
        assertThat(names).hasSizeLessThanOrEqualTo(hub ? Integer.MAX_VALUE : abilities.namesPerTest());
        return pages.stream()
                .flatMap(page -> written(page).filter(names::containsKey).map(name -> new Link(page, names.get(name))))
                .toList();
    }

    private Stream<String> written(String page) {
        return wiki.links().getOrDefault(page, Set.of()).stream();
    }

    private List<Link> links(Direction direction, List<String> titles) {
        return titles.stream()
                .filter(wiki::isArticle)
                .flatMap(title -> (direction == Direction.FORWARD
                                ? lists.getLinksByTitle(title)
                                : lists.getBacklinksByTitle(title))
                        .stream().map(other -> direction.link(title, other)))
                .toList();
    }

    private <T> List<T> part(List<T> rows, int from) {
        return rows.stream().skip(from).limit(rowsPerReply).toList();
    }

    private <A extends Answer> List<Question<A>> followUps(Question<?> question, List<?> rows, int from) {
        return from + rowsPerReply < rows.size() ? List.of(new Rest<>(question, from + rowsPerReply, rows)) : List.of();
    }

    private record Rest<A extends Answer>(Question<?> question, int from, List<?> rows) implements Question<A> {
        @Override
        public List<String> unfinishedOf(List<String> batch) {
            return question instanceof Question.Expand expand && rows.get(from) instanceof Link
                    ? rows.stream()
                            .skip(from)
                            .map(row -> expand.direction().known((Link) row))
                            .distinct()
                            .toList()
                    : batch;
        }

        @Override
        public List<String> titles() {
            return question.titles();
        }
    }
}
