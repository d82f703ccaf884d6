package io.github.wikigame.internal.question;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something to ask a source, in one round trip. Questions and answers are immutable values, so they can be cached. What
 * does not fit in a {@link Reply} comes back as follow-up questions, which may be of kinds that only the source knows.
 *
 * <p>A <em>name</em> is a title as it would be linked: an article's own, or a redirect's. Names come in maps, each with
 * the article that it stands for.
 */
@SuppressWarnings("UnusedTypeParameter") // ties a question to its answer
public interface Question<A extends Answer> {
    /** Lists the titles that the question is about. */
    List<String> titles();

    /** As a follow-up in reading the lists of a batch, returns the pages whose lists it may still add to. */
    default List<String> unfinishedOf(List<String> batch) {
        return batch;
    }

    /** As a follow-up, says whether it is likely to finish many lists in one reply. */
    default boolean isShort() {
        return false;
    }

    /** Counts the titles that it holds. */
    default int weight() {
        return titles().size();
    }

    /**
     * Asks which articles some typed titles stand for.
     *
     * @param required whether a title without an article is a {@link PageNotFoundException}
     * @param goal one of the titles, if it is the end of a game and the source may give a {@link Resolution.HeadStart}
     * @param click between two of the titles, if the source may tell of it in {@link Resolution#clicked()}
     */
    record Lookup(
            List<String> titles,
            boolean required,
            @Nullable String goal,
            @Nullable Link click) implements Question<Resolution> {
        /** Asks for no head start. */
        public Lookup(List<String> titles, boolean required) {
            this(titles, required, null, null);
        }
    }

    /**
     * Asks for all links from, or to, some articles. A page that does not exist has none, or is a
     * {@link PageNotFoundException}.
     *
     * @param lookAhead going forward, also asks which of the pages reached link to these names
     */
    record Expand(Direction direction, List<String> titles, Map<String, String> lookAhead)
            implements Question<Neighbours> {
        /** Asks without looking ahead. */
        public Expand(Direction direction, List<String> titles) {
            this(direction, titles, Map.of());
        }

        @Override
        public int weight() {
            return titles.size() + lookAhead.size();
        }
    }

    /** Asks for all links from some articles to some others, through any redirect. See {@code Abilities.pagesPerTest()}. */
    record Between(List<String> titles, List<String> targets) implements Question<Links> {
        @Override
        public int weight() {
            return titles.size() + targets.size();
        }
    }

    /**
     * Asks for all links from some articles to some names. See {@code Abilities.namesPerTest()}.
     *
     * @param hub whether a name is known to have very many backlinks; there may then be any number of names
     */
    record LinksTo(List<String> titles, Map<String, String> names, boolean hub) implements Question<Links> {
        @Override
        public int weight() {
            return titles.size() + names.size();
        }
    }

    /**
     * Asks for the redirects to some articles. See {@code Abilities.namesPerTest()}.
     *
     * @param linkingTo none, or batches of names whose backlinks the articles are; there may then be any number of articles
     */
    record RedirectsTo(List<String> titles, List<List<String>> linkingTo) implements Question<Redirects> {}

    /** Asks what the articles behind some names link to. See {@code Abilities.readsText()}. */
    record Read(List<String> titles) implements Question<Texts> {}

    /** Asks for the pages that are recorded as linking to some names, in their prose or not. See {@code Abilities.readsText()}. */
    record RecordedBacklinks(List<String> titles) implements Question<Neighbours> {}

    /**
     * Asks for the articles of a class. A source that cannot tell throws {@link UnsupportedOperationException}, with what to
     * use in its place.
     */
    sealed interface Members extends Question<Pages> {
        /** Lists the classes that some rules ban. */
        static List<Members> bannedBy(Rules rules) {
            List<Members> classes = new ArrayList<>();
            rules.categories().forEach(name -> classes.add(new Category(name)));
            if (rules.avoidsDisambiguation()) {
                classes.add(new Disambiguation());
            }
            if (rules.mostLinked() > 0) {
                classes.add(new MostLinked(rules.mostLinked()));
            }
            return classes;
        }

        @Override
        default List<String> titles() {
            return List.of();
        }
    }

    /** Asks a snapshot what some rules ban. The answer reads its file, so it serves only while the session lasts. */
    record Bans(Rules rules) implements Question<Banned> {
        @Override
        public List<String> titles() {
            return List.of();
        }

        @Override
        public int weight() {
            return rules.avoided().size();
        }
    }

    /**
     * Asks a snapshot for puzzles. It gives fewer than are wanted only if no more exist.
     *
     * @param required the pages that a path must visit, in order
     */
    record Pairs(PuzzleSpec spec, Search.Bans bans, List<String> required) implements Question<Links> {
        @Override
        public List<String> titles() {
            return List.of();
        }

        @Override
        public int weight() {
            return spec.given().size()
                    + spec.ends().starts().size()
                    + spec.ends().goals().size()
                    + bans.rules().stream()
                            .mapToInt(ban -> ban.avoided().size())
                            .sum();
        }
    }

    /**
     * Asks for the articles that have some of up to 50 page ids, or if there are none, for the first articles by title. Unlike
     * a random list, this is the same for all who ask. See {@code Abilities.samples()}.
     */
    record Sample(List<Integer> pageIds) implements Question<Pages> {
        /** The most articles that are listed by title. */
        public static final int BY_TITLE = 500;

        @Override
        public List<String> titles() {
            return List.of();
        }
    }

    /** Asks for the articles that are directly in a category, whose name comes without its namespace. */
    record Category(String name) implements Members {}

    /** Asks for the disambiguation pages. A wiki that marks no page at all cannot tell. */
    record Disambiguation() implements Members {}

    /** Asks for the articles with the most backlinks, and of equals those whose titles come first as Java strings. */
    record MostLinked(int count) implements Members {}

    /**
     * Asks which of some links can be clicked. The reply may hold other links too. A link may lead from a page to itself;
     * see {@code SourceInfo.knowsSelfLinks()}.
     */
    record Confirm(List<Link> links) implements Question<Links> {
        @Override
        public List<String> titles() {
            return links.stream()
                    .flatMap(link -> Stream.of(link.from(), link.to()))
                    .distinct()
                    .toList();
        }

        /** Lists the pages that the links are on. */
        public List<String> sources() {
            return links.stream().map(Link::from).distinct().toList();
        }

        /** Lists the pages that the links lead to. */
        public List<String> targets() {
            return links.stream().map(Link::to).distinct().toList();
        }
    }

    /** Asks for a few titles that go with some typed text. The reply has no follow-ups. */
    record Suggest(String text, int limit) implements Question<Pages> {
        @Override
        public List<String> titles() {
            return List.of(text);
        }
    }

    /** Asks how a reader finds each of some links. See {@code Abilities.explains()}. */
    record Explain(Confirm clicks) implements Question<Hops> {
        @Override
        public List<String> titles() {
            return clicks.titles();
        }
    }
}
