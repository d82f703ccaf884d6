package io.github.wikigame.core.internal.solve;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.PuzzleSpec;
import io.github.wikigame.internal.question.Ranking;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for one puzzle on a wiki that cannot be read whole. It draws two articles, and lets a search measure them. Of a pair
 * that is too close it keeps one end, and asks for fewer backlinks, since obscure articles lie farther apart.
 *
 * <p>Articles are drawn by page id, and well linked ones from their links. Every choice is made by a {@link Ranking} and by
 * distances, never by the order of a reply or the path that was found. So replicas agree, and so do the API and the database.
 */
final class LivePuzzle {
    private static final int ATTEMPTS = 60;

    /** The attempts in which no end is one that was used before, a list or a year. */
    private static final int STRICT_ATTEMPTS = 40;

    private static final int ATTEMPTS_PER_SAMPLE = 8;

    /** The backlinks to look for, each for two attempts. */
    private static final List<Integer> BACKLINKS = List.of(30, 10, 3, 0);

    private static final int COUNTS_PER_END = 3;
    private static final int IDS_PER_SAMPLE = 50;
    private static final int SMALL_SAMPLE = 15;
    private static final double HIGHEST_ID = 1 << 22;

    private final PuzzleSearch search;
    private final PuzzleSpec spec;
    private final boolean mayWalk;
    private final Predicate<String> excluded;
    private final Ranking ranking;
    private final Set<Link> tried;
    private final Map<String, Integer> startUses = new HashMap<>();
    private final Map<String, Integer> goalUses = new HashMap<>();
    private final Map<Integer, List<String>> samples = new HashMap<>();
    private final Map<String, Set<String>> links = new HashMap<>();
    private int attempt;

    LivePuzzle(PuzzleSearch search, PuzzleSpec spec, boolean withoutRequiredPages) {
        this.search = search;
        this.spec = spec;
        this.mayWalk = withoutRequiredPages && spec.ends().goals().isEmpty();
        this.excluded = search.excluded();
        this.ranking = new Ranking(spec.seed()).derive("puzzle " + spec.given().size());
        this.tried = new HashSet<>(spec.given());
        for (Link puzzle : spec.given()) {
            startUses.merge(puzzle.from(), 1, Integer::sum);
            goalUses.merge(puzzle.to(), 1, Integer::sum);
        }
    }

    /** Returns a puzzle, unless none turned up. One may still exist. */
    Optional<Link> find() {
        Link farthest = null;
        int farthestClicks = 0;
        boolean wasTooFar = false;
        for (; attempt < ATTEMPTS; attempt++) {
            // Two articles are seldom a click or two apart by chance, but a walk cannot end too far away.
            boolean walks = mayWalk && (spec.clicks() <= 2 || (wasTooFar && attempt % 2 == 0));
            Optional<Link> pair = draw(walks ? null : farthest, walks).filter(tried::add);
            int clicks = pair.map(this::clicksOf).orElse(-1);
            if (clicks == spec.clicks()) {
                return pair;
            }
            wasTooFar = clicks < 0;
            if (clicks >= farthestClicks) {
                farthest = pair.orElseThrow();
                farthestClicks = clicks;
            }
        }
        return Optional.empty();
    }

    /** Returns -1 for a pair that is too far apart, or of which one has been deleted. */
    private int clicksOf(Link pair) {
        try {
            return search.play(pair, spec.clicks()).map(Outcome::clicks).orElse(-1);
        } catch (PageNotFoundException e) {
            return -1;
        }
    }

    /** Keeps the start and the goal of the farthest pair in turn. */
    private Optional<Link> draw(@Nullable Link farthest, boolean walks) {
        Optional<String> start = farthest != null && attempt % 2 == 1
                ? Optional.of(farthest.from())
                : end(spec.ends().starts(), startUses, order("start"), title -> true);
        return start.flatMap(from -> {
            Predicate<String> allowed =
                    title -> !title.equals(from) && (spec.ends().goalsRepeat() || !goalUses.containsKey(title));
            Optional<String> goal;
            if (walks) {
                goal = wellLinked(walk(from), goalUses, order("goal"), allowed);
            } else if (farthest != null && attempt % 2 == 0) {
                goal = Optional.of(farthest.to()).filter(allowed);
            } else {
                goal = end(spec.ends().goals(), goalUses, order("goal"), allowed);
            }
            return goal.map(to -> new Link(from, to));
        });
    }

    private Optional<String> end(
            List<String> listed, Map<String, Integer> uses, Comparator<String> order, Predicate<String> allowed) {
        if (!listed.isEmpty()) {
            Comparator<String> leastUsed = Comparator.comparing(title -> uses.getOrDefault(title, 0));
            return listed.stream().filter(allowed).min(isStrict() ? leastUsed.thenComparing(order) : order);
        }
        List<String> sample = samples.computeIfAbsent(attempt / ATTEMPTS_PER_SAMPLE, this::sample);
        Set<String> among = new HashSet<>();
        if (wantedBacklinks() > 0 || sample.size() < SMALL_SAMPLE) {
            sample.stream().min(order).map(this::linksOf).ifPresent(among::addAll);
        }
        if (wantedBacklinks() == 0 || among.isEmpty()) {
            among.addAll(sample);
        }
        return wellLinked(among, uses, order, allowed);
    }

    /** Returns the first article that has the backlinks wanted, or else the best linked of a few. */
    private Optional<String> wellLinked(
            Set<String> among, Map<String, Integer> uses, Comparator<String> order, Predicate<String> allowed) {
        List<String> candidates = among.stream()
                .filter(allowed.and(excluded.negate()))
                .filter(title -> !isStrict() || !(uses.containsKey(title) || Ranking.isPoorEnd(title)))
                .sorted(order)
                .limit(COUNTS_PER_END)
                .toList();
        int wanted = wantedBacklinks();
        String best = null;
        int most = spec.ends().minBacklinks() - 1;
        for (String title : candidates) {
            int count = wanted == 0
                    ? 0
                    : search.neighbours(Direction.BACKWARD, title, wanted).size();
            if (count >= wanted) {
                return Optional.of(title);
            }
            if (count > most) {
                best = title;
                most = count;
            }
        }
        return Optional.ofNullable(best);
    }

    /** Returns the pages that the last click of a walk may lead to, without those that it saw earlier. */
    private Set<String> walk(String start) {
        Set<String> seen = new HashSet<>(Set.of(start));
        Set<String> next = new HashSet<>(seen);
        for (int click = 0; click < spec.clicks(); click++) {
            next = new HashSet<>(next.stream()
                    .filter(excluded.negate())
                    .min(order("click " + click))
                    .map(this::linksOf)
                    .orElse(Set.of()));
            next.removeAll(seen);
            seen.addAll(next);
        }
        return next;
    }

    /** Spreads the ids over all orders of magnitude, since the wiki's highest id would change with each new page. */
    private List<String> sample(int number) {
        Ranking ids = ranking.derive("sample " + number);
        return search.sample(IntStream.range(0, IDS_PER_SAMPLE)
                .mapToDouble(i -> (i + (double) ids.of("id " + i) / Long.MAX_VALUE) / IDS_PER_SAMPLE)
                .mapToObj(exponent -> (int) StrictMath.pow(HIGHEST_ID, exponent))
                .distinct()
                .toList());
    }

    private Set<String> linksOf(String title) {
        return links.computeIfAbsent(title, page -> search.neighbours(Direction.FORWARD, page, Integer.MAX_VALUE));
    }

    private Comparator<String> order(String purpose) {
        return Comparator.comparingLong(ranking.derive(purpose + " " + attempt)::of);
    }

    private int wantedBacklinks() {
        return Math.max(spec.ends().minBacklinks(), BACKLINKS.get(Math.min(attempt / 2, BACKLINKS.size() - 1)));
    }

    private boolean isStrict() {
        return attempt < STRICT_ATTEMPTS;
    }
}
