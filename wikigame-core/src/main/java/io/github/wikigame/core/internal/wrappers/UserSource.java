package io.github.wikigame.core.internal.wrappers;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Links;
import io.github.wikigame.internal.question.Neighbours;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Resolution;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.SourceInfo;
import io.github.wikigame.internal.title.Titles;
import java.lang.reflect.Method;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Answers the search's questions with the methods of a user's own source: for many titles where it has them, or else a page a call. */
final class UserSource extends AbstractSource {
    /** The optional methods that each class of source overrides. */
    private static final ClassValue<Set<String>> OVERRIDDEN = new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> type) {
            return Stream.of(type.getMethods())
                    .filter(method ->
                            method.getDeclaringClass() != WikiDataSource.class && method.getParameterCount() == 1)
                    .filter(method -> method.getParameterTypes()[0]
                            == (method.getName().equals("resolve") ? String.class : Set.class))
                    .map(Method::getName)
                    .collect(Collectors.toUnmodifiableSet());
        }
    };

    private final WikiDataSource source;
    private final Class<?> type;
    private final boolean resolvesMany;
    private final Set<Direction> listsMany = EnumSet.noneOf(Direction.class);
    private final Abilities abilities;

    UserSource(WikiDataSource source) {
        // A proxy has every method, so it would seem to batch.
        this.type = source.unwrap(WikiDataSource.class).orElse(source).getClass();
        Set<String> overridden = OVERRIDDEN.get(type);
        this.source = source;
        this.resolvesMany = overridden.contains("resolveAll");
        if (overridden.contains("getLinksByTitles")) {
            listsMany.add(Direction.FORWARD);
        }
        if (overridden.contains("getBacklinksByTitles")) {
            listsMany.add(Direction.BACKWARD);
        }
        this.abilities = Abilities.of(
                resolvesMany || !listsMany.isEmpty()
                        ? Checks.positive(source.maxTitlesPerCall(), "maxTitlesPerCall")
                        : 1,
                Integer.MAX_VALUE,
                resolvesMany || overridden.contains("resolve") ? Abilities.Lookups.SPELLING : Abilities.Lookups.NONE);
    }

    @Override
    public SourceInfo info() {
        return new SourceInfo(abilities, Origin.LIVE, source, false, false);
    }

    @Override
    protected CompletableFuture<? extends Answer> answer(Question<?> question, Call call) {
        if (question instanceof Question.Lookup lookup) {
            return resolve(lookup, call);
        }
        if (question instanceof Question.Expand expand) {
            Lists lists = lists(expand.direction(), expand.titles(), call);
            return completedFuture(new Neighbours(
                    lists.links(), lists.followUps(title -> new Question.Expand(expand.direction(), List.of(title)))));
        }
        if (question instanceof Question.Confirm confirm) {
            // The other links of the pages do no harm in a confirmation.
            Lists lists = lists(Direction.FORWARD, confirm.sources(), call);
            return completedFuture(new Links(
                    lists.links(), lists.followUps(title -> new Question.Confirm(List.of(new Link(title, title))))));
        }
        if (question instanceof Question.Suggest) {
            throw new UnsupportedOperationException(type.getName()
                    + " cannot list titles. Complete them yourself, or import its graph into a snapshot.");
        }
        throw new UnsupportedOperationException(
                type.getName()
                        + " cannot tell categories, disambiguation pages or the most linked pages. Ban them by title, or play on one of wikigame's sources.");
    }

    private CompletableFuture<Resolution> resolve(Question.Lookup lookup, Call call) {
        Map<String, String> articles = new HashMap<>();
        Iterator<List<String>> batches = Batches.of(lookup.titles(), resolvesMany ? abilities.batchSize() : 1)
                .iterator();
        return Futures.repeat(() -> call.request(() -> {
            List<String> typed = batches.next();
            Map<String, String> found = guarded(
                    typed,
                    call,
                    () -> resolvesMany
                            ? source.resolveAll(Set.copyOf(typed))
                            : source.resolve(typed.get(0))
                                    .map(title -> Map.of(typed.get(0), title))
                                    .orElse(Map.of()));
            for (String title : typed) {
                String article = found.get(title);
                if (article != null) {
                    articles.put(title, article);
                } else if (lookup.required()) {
                    throw new PageNotFoundException(title);
                }
            }
            return completedFuture(batches.hasNext() ? Optional.empty() : Optional.of(new Resolution(articles)));
        }));
    }

    /** A page that is missing from a batch is asked for alone, where that is an exception and the search can judge it. */
    private Lists lists(Direction direction, List<String> titles, Call call) {
        boolean forward = direction == Direction.FORWARD;
        List<String> asked = listsMany.contains(direction) ? titles : titles.subList(0, 1);
        return guarded(asked, call, () -> {
            String first = asked.get(0);
            Map<String, List<String>> lists = listsMany.contains(direction)
                    ? (forward
                            ? source.getLinksByTitles(Set.copyOf(asked))
                            : source.getBacklinksByTitles(Set.copyOf(asked)))
                    : Map.of(first, forward ? source.getLinksByTitle(first) : source.getBacklinksByTitle(first));
            if (asked.size() == 1 && listsMany.contains(direction) && !lists.containsKey(first)) {
                throw new PageNotFoundException(first);
            }
            return new Lists(
                    asked.stream()
                            .flatMap(title -> List.copyOf(lists.getOrDefault(title, List.of())).stream()
                                    .map(other -> direction.link(title, other)))
                            .toList(),
                    titles.stream().filter(title -> !lists.containsKey(title)).toList());
        });
    }

    /** Catches checked exceptions too, which a source written in Kotlin can throw. */
    private <T> T guarded(List<String> titles, Call call, Callable<T> work) {
        try {
            return requireNonNull(work.call(), "it returned null");
        } catch (WikiGameException e) {
            throw e;
        } catch (InterruptedException e) {
            throw Futures.interrupted();
        } catch (Exception e) {
            call.checkCancelled();
            throw new WikiSourceException(
                    type.getName() + " failed on " + Titles.quote(titles.get(0))
                            + (titles.size() > 1 ? " and others" : "") + " with "
                            + e.getClass().getName() + ". See the cause.",
                    e);
        }
    }

    private record Lists(List<Link> links, List<String> unanswered) {
        <A extends Answer> List<Question<A>> followUps(Function<String, Question<A>> alone) {
            return unanswered.stream().map(alone).toList();
        }
    }
}
