package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.PuzzleSpec;
import io.github.wikigame.internal.question.Ranking;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.lookup.PageClasses;
import io.github.wikigame.snapshot.internal.lookup.TitleFinder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Picks puzzles for people. The starts take turns, or the goals if only they are listed, and each such root takes one
 * partner at the distance. Well linked articles come first. Among those a hash of the title decides, and never a page's
 * number, so an update seldom changes the choice.
 */
public final class RankedPuzzles {
    private static final int FEWEST_IN_TIER = 30;
    private static final int MOST_IN_FIRST_TIER = 2_000;
    private static final int MOST_IN_SECOND_TIER = 20_000;
    private static final int MOST_MISSES = 9;

    private final Graph graph;
    private final PuzzleSpec spec;
    private final Direction direction;
    private final BitSet disambiguation = new BitSet();
    private final List<BitSet> rootTiers;
    private final List<BitSet> partnerTiers;
    private final PuzzlePartners partners;
    private final Runnable checkpoint;
    private final Map<String, Integer> rootUses = new HashMap<>();
    private final Map<String, Integer> partnerUses = new HashMap<>();
    private final Set<Link> given = new HashSet<>();
    private final List<Link> picked = new ArrayList<>();

    /** Paths visit the required pages in order, and none of those may be banned. The checkpoint throws to stop the work. */
    public RankedPuzzles(Graph graph, PuzzleSpec spec, BitSet banned, int[] required, Runnable checkpoint) {
        this.graph = graph;
        this.spec = spec;
        this.checkpoint = checkpoint;
        PuzzleSpec.Ends ends = spec.ends();
        boolean forward = ends.goals().isEmpty() || !ends.starts().isEmpty();
        this.direction = forward ? Direction.FORWARD : Direction.BACKWARD;
        PageClasses classes = new PageClasses(graph);
        classes.pagesIn(PageClasses.DISAMBIGUATION).ifPresent(pages -> disambiguation.or(setOf(Arrays.stream(pages))));
        int[] mostLinked = classes.mostLinked(tierSize(graph.pages() / 2, MOST_IN_SECOND_TIER));
        BitSet excluded = setOf(IntStream.concat(banned.stream(), Arrays.stream(required)));
        this.rootTiers = tiers(forward ? ends.starts() : ends.goals(), mostLinked, excluded);
        this.partnerTiers = tiers(forward ? ends.goals() : ends.starts(), mostLinked, excluded);
        this.partners = PuzzlePartners.create(graph, direction, spec.clicks(), banned, last(partnerTiers), required);
        spec.given().forEach(this::noteGiven);
    }

    /** Returns the puzzles, which are fewer than wanted only if no more exist. */
    public List<Link> pick() {
        rootTiers.subList(0, rootTiers.size() - 1).forEach(this::takeWellLinked);
        BitSet left = last(rootTiers);
        while (!isDone() && !left.isEmpty()) {
            int[] roots = ranked(left);
            for (int i = 0; i < roots.length && !isDone(); i++) {
                left.set(roots[i], take(roots, i));
            }
        }
        return picked;
    }

    /** Gives up after a few misses, or the few roots that have a rare length would be chosen for every seed. */
    private void takeWellLinked(BitSet tier) {
        int[] roots = isDone()
                ? new int[0]
                : Arrays.stream(ranked(tier))
                        .filter(page -> candidate(page, rootUses, new Ranking(spec.seed()))
                                .isWelcome())
                        .toArray();
        int mostMisses = Math.min(MOST_MISSES, 1 + roots.length / 100);
        for (int i = 0, misses = 0; i < roots.length && misses < mostMisses && !isDone(); i++) {
            misses = take(roots, i) ? 0 : misses + 1;
        }
    }

    /** Makes a puzzle of the root at an index, if it has a partner left. */
    private boolean take(int[] roots, int index) {
        checkpoint.run();
        String root = graph.titles().titleOf(roots[index]);
        Ranking ranking = new Ranking(spec.seed()).derive(root);
        int[] pages = partners.of(roots, index, checkpoint)
                .filter(page -> page != roots[index])
                .toArray();
        Optional<Candidate> best = Optional.empty();
        for (BitSet tier : partnerTiers) {
            if (best.filter(Candidate::isWelcome).isEmpty()) {
                best = Arrays.stream(pages)
                        .filter(tier::get)
                        .mapToObj(page -> candidate(page, partnerUses, ranking))
                        .filter(partner -> partner.uses() == 0
                                || (spec.ends().goalsRepeat()
                                        && !given.contains(direction.link(root, partner.title()))))
                        .min(Candidate.ORDER);
            }
        }
        best.map(partner -> direction.link(root, partner.title())).ifPresent(puzzle -> {
            picked.add(puzzle);
            noteGiven(puzzle);
        });
        return best.isPresent();
    }

    private void noteGiven(Link puzzle) {
        given.add(puzzle);
        rootUses.merge(direction.known(puzzle), 1, Integer::sum);
        partnerUses.merge(direction.reached(puzzle), 1, Integer::sum);
    }

    private boolean isDone() {
        return picked.size() >= spec.count();
    }

    private int[] ranked(BitSet pages) {
        Ranking ranking = new Ranking(spec.seed());
        return pages.stream()
                .mapToLong(
                        page -> IntPairs.of(candidate(page, rootUses, ranking).sortKey(), page))
                .sorted()
                .mapToInt(IntPairs::to)
                .toArray();
    }

    private Candidate candidate(int page, Map<String, Integer> uses, Ranking ranking) {
        String title = graph.titles().titleOf(page);
        return new Candidate(
                title,
                uses.getOrDefault(title, 0),
                disambiguation.get(page) || Ranking.isPoorEnd(title),
                ranking.of(title));
    }

    /** Returns ever larger sets of pages for one end, of which the last has all that are allowed. */
    private List<BitSet> tiers(List<String> listed, int[] mostLinked, BitSet excluded) {
        if (!listed.isEmpty()) {
            return List.of(setOf(listed.stream()
                    .mapToInt(new TitleFinder(graph)::article)
                    .filter(page -> page >= 0 && !excluded.get(page))));
        }
        return Stream.of(
                        Arrays.stream(mostLinked).limit(tierSize(graph.pages() / 5, MOST_IN_FIRST_TIER)),
                        Arrays.stream(mostLinked),
                        IntStream.range(0, graph.pages()))
                .map(pages -> setOf(pages.filter(page -> !excluded.get(page)
                        && graph.backlinks().degree(page) >= spec.ends().minBacklinks())))
                .toList();
    }

    private static int tierSize(int share, int most) {
        return Math.max(FEWEST_IN_TIER, Math.min(share, most));
    }

    private static BitSet last(List<BitSet> tiers) {
        return tiers.get(tiers.size() - 1);
    }

    private static BitSet setOf(IntStream pages) {
        return pages.collect(BitSet::new, BitSet::set, BitSet::or);
    }

    private record Candidate(String title, int uses, boolean poor, long rank) {
        static final Comparator<Candidate> ORDER = Comparator.comparingInt(Candidate::uses)
                .thenComparing(Candidate::poor)
                .thenComparingLong(Candidate::rank);

        boolean isWelcome() {
            return uses == 0 && !poor;
        }

        /** Nearly the same order in 31 bits, so that all of a wiki's pages can be sorted as numbers. */
        int sortKey() {
            return (Math.min(uses, 7) << 28) | (poor ? 1 << 27 : 0) | (int) (rank >>> 36);
        }
    }
}
