package io.github.wikigame.snapshot.internal.lookup;

import io.github.wikigame.Rules;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.snapshot.internal.format.Graph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Works out which pages some rules ban, once for each value of rules. The sets that it returns must not be changed. */
public final class BannedPages {
    private static final Logger LOG = LoggerFactory.getLogger(BannedPages.class);
    private static final BitSet NONE = new BitSet();
    private static final int KEPT = 32;
    private static final int TITLES_PER_CHECKPOINT = 1024;

    private final Graph graph;
    private final TitleFinder finder;
    private final PageClasses classes;

    /** In the order of their last use, so that rules which come with single requests do not push the game's own out. */
    private final Map<Rules, Resolved> known = new LinkedHashMap<>(KEPT, 0.75f, true);

    /** Takes the graph that the rules are applied to. */
    public BannedPages(Graph graph) {
        this.graph = graph;
        this.finder = new TitleFinder(graph);
        this.classes = new PageClasses(graph);
    }

    /** Returns the pages that a path may not pass through. The checkpoint is run often, and may throw. */
    public BitSet of(Search.Bans bans, Runnable checkpoint) {
        if (bans.isEmpty()) {
            return NONE;
        }
        if (bans.rules().size() == 1 && bans.pages().isEmpty()) {
            BitSet shared = of(bans.rules().get(0), checkpoint).pages();
            if (bans.exempt().isEmpty()
                    || bans.exempt().stream().mapToInt(finder::pageOf).noneMatch(shared::get)) {
                return shared;
            }
        }
        BitSet pages = new BitSet();
        bans.rules().forEach(ban -> pages.or(of(ban, checkpoint).pages()));
        bans.exempt().forEach(title -> pages.clear(finder.pageOf(title)));
        bans.pages().stream()
                .mapToInt(finder::article)
                .filter(page -> page >= 0)
                .forEach(pages::set);
        return pages;
    }

    /** Returns what one value of rules bans. */
    public Resolved of(Rules ban, Runnable checkpoint) {
        Resolved pages;
        synchronized (known) {
            pages = known.get(ban);
        }
        if (pages == null) {
            pages = resolve(ban, checkpoint);
            synchronized (known) {
                known.put(ban, pages);
                if (known.size() > KEPT) {
                    known.remove(known.keySet().iterator().next());
                }
            }
        }
        return pages;
    }

    private Resolved resolve(Rules rules, Runnable checkpoint) {

        BitSet pages = new BitSet();
        List<String> missing = new ArrayList<>();
        for (String title : rules.avoided()) {
            int page = finder.findLeniently(title);
            if (page < 0) {
                missing.add(title);
            } else {
                pages.set(page);
            }
        }
        for (Question.Members members : Question.Members.bannedBy(rules)) {
            int[] found = classes.pagesOf(members);
            IntStream.of(found).forEach(pages::set);
            if (found.length == 0 && members instanceof Question.Category category) {
                missing.add("Category:" + category.name());
            }
        }
        if (!missing.isEmpty()) {
            LOG.warn(
                    "{} of the bans name no article in {}, such as {}",
                    missing.size(),
                    graph,
                    Titles.quote(missing.get(0)));
        }
        rules.conditions().stream()
                .reduce(Predicate::or)
                .ifPresent(condition -> addMatching(condition, pages, checkpoint));
        return new Resolved(pages, List.copyOf(missing));
    }

    private void addMatching(Predicate<String> condition, BitSet pages, Runnable checkpoint) {
        for (int page = 0; page < graph.pages(); page++) {
            if (page % TITLES_PER_CHECKPOINT == 0) {
                checkpoint.run();
            }
            if (condition.test(graph.titles().titleOf(page))) {
                pages.set(page);
            }
        }
    }

    /** The banned pages, and the listed titles and categories that ban nothing. */
    public record Resolved(BitSet pages, List<String> missing) {}
}
