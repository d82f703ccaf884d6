package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * Stacks the wrappers at random, and plays, edits, breaks and refreshes at random. Each wrapper has a model beside it,
 * which says what it should have cached and counted. The game is A to Z through one page, whose title names the source
 * and its edit.
 */
class WrapperStackPropertyTest {
    private final List<Leaf> leaves = new ArrayList<>();
    private final List<Cache> caches = new ArrayList<>();

    @Property(seed = "5")
    void anyStackAnswersAndCountsAsItsModelDoes(@ForAll long seed) {
        Random random = new Random(seed);
        leaves.clear();
        caches.clear();
        Node stack = anyStack(random, 4);
        WikiGame game =
                WikiGames.builder(stack.source()).executor(Runnable::run).build();

        for (int step = 0; step < 30; step++) {
            Leaf leaf = leaves.get(random.nextInt(leaves.size()));
            switch (random.nextInt(6)) {
                case 0 -> leaf.edits++;
                case 1 -> leaf.down = !leaf.down;
                case 2 ->
                    caches.stream()
                            .skip(random.nextInt(caches.size() + 1))
                            .limit(1)
                            .forEach(this::checkRefresh);
                default -> checkGame(game, stack);
            }
        }
        caches.forEach(cache -> cache.repository.close());
    }

    private static void checkGame(WikiGame game, Node stack) {
        Optional<Played> expected = stack.play(List.of());
        if (expected.isEmpty()) {
            assertThatThrownBy(() -> game.play("A", "Z", 9)).isInstanceOf(WikiSourceException.class);
        } else {
            GameResult.Found found = (GameResult.Found) game.solve(GameRequest.of("A", "Z"));
            assertThat(new Played(found.path().get(1), found.provenance().fromFallback()))
                    .isEqualTo(expected.get());
        }
    }

    private void checkRefresh(Cache cache) {
        boolean succeeds = cache.refresh(List.of());
        Throwable thrown = catchThrowable(cache.repository::refresh);

        assertThat(thrown == null ? null : thrown.getClass()).isEqualTo(succeeds ? null : WikiSourceException.class);
        assertThat(caches)
                .allSatisfy(each -> assertThat(List.of(
                                each.repository.stats().refreshes(),
                                each.repository.stats().failedRefreshes()))
                        .containsExactly(each.refreshes, each.failedRefreshes));
    }

    private Node anyStack(Random random, int depth) {
        return switch (depth == 0 ? random.nextInt(2) : 1 + random.nextInt(7)) {
            case 0, 1 -> {
                Leaf leaf = new Leaf("Source " + leaves.size());
                leaves.add(leaf);
                yield random.nextInt(3) == 0 ? new Swapping(leaf) : leaf;
            }
            case 2 -> new Limited(anyStack(random, depth - 1));
            case 3, 4 -> new Fallback(anyStack(random, depth - 1), anyStack(random, depth - 1));
            default -> {
                Node inner = anyStack(random, depth - 1);
                yield new Cache(WikiGames.repository(inner.source()).build(), inner);
            }
        };
    }

    private record Played(String middle, boolean fromFallback) {}

    /** A source and its model. Both methods take the caches around it, outermost first. */
    private interface Node {
        WikiDataSource source();

        Optional<Played> play(List<Cache> around);

        boolean refresh(List<Cache> around);
    }

    private static final class Leaf implements Node, WikiDataSource {
        private static final String OUTCOME = "the outcome";

        final String name;
        int edits;
        boolean down;

        Leaf(String name) {
            this.name = name;
        }

        @Override
        public List<String> getLinksByTitle(String title) {
            return List.of(linkFrom(title).orElseThrow(() -> new WikiSourceException("Down")));
        }

        @Override
        public List<String> getBacklinksByTitle(String title) {
            throw new AssertionError("Neither side is cheaper, so the search goes forward");
        }

        @Override
        public WikiDataSource source() {
            return this;
        }

        @Override
        public Optional<Played> play(List<Cache> around) {
            return through(
                            around,
                            OUTCOME,
                            () -> read(around, "A")
                                    .filter(middle -> read(around, middle).isPresent()))
                    .map(middle -> new Played(middle, false));
        }

        /** The innermost cache reloads first, and each of the others from it. */
        @Override
        public boolean refresh(List<Cache> around) {
            for (int i = around.size() - 1; i >= 0; i--) {
                around.get(i).entries.values().forEach(entries -> entries.remove(OUTCOME));
                Map<String, String> entries = around.get(i).of(this);
                if (down && !entries.isEmpty()) {
                    return false;
                }
                entries.replaceAll((title, old) -> linkFrom(title).orElseThrow());
            }
            return true;
        }

        private Optional<String> linkFrom(String title) {
            return down ? Optional.empty() : Optional.of(title.equals("A") ? name + ", edit " + edits : "Z");
        }

        private Optional<String> read(List<Cache> around, String title) {
            return through(around, title, () -> linkFrom(title));
        }

        private Optional<String> through(List<Cache> around, String key, Supplier<Optional<String>> loader) {
            if (around.isEmpty()) {
                return loader.get();
            }
            Optional<String> value = Optional.ofNullable(around.get(0).of(this).get(key))
                    .or(() -> through(around.subList(1, around.size()), key, loader));
            value.ifPresent(found -> around.get(0).of(this).put(key, found));
            return value;
        }
    }

    private record Limited(Node inner, WikiDataSource source) implements Node {
        Limited(Node inner) {
            this(inner, WikiGames.rateLimited(inner.source(), Integer.MAX_VALUE));
        }

        @Override
        public Optional<Played> play(List<Cache> around) {
            return inner.play(around);
        }

        @Override
        public boolean refresh(List<Cache> around) {
            return inner.refresh(around);
        }
    }

    private record Fallback(Node first, Node second, WikiDataSource source) implements Node {
        Fallback(Node first, Node second) {
            this(first, second, WikiGames.withFallback(first.source(), second.source(), neverOpen()));
        }

        @Override
        public Optional<Played> play(List<Cache> around) {
            return first.play(around).or(() -> second.play(around).map(played -> new Played(played.middle(), true)));
        }

        @Override
        public boolean refresh(List<Cache> around) {
            boolean firstSucceeds = first.refresh(around);
            return second.refresh(around) && firstSucceeds;
        }

        private static CircuitBreaker neverOpen() {
            CircuitBreaker breaker = CircuitBreaker.ofDefaults("test");
            breaker.transitionToDisabledState();
            return breaker;
        }
    }

    private class Cache implements Node {
        final WikiRepository repository;
        final Map<Leaf, Map<String, String>> entries = new HashMap<>();
        Node inner;
        long refreshes;
        long failedRefreshes;

        Cache(WikiRepository repository, Node inner) {
            this.repository = repository;
            this.inner = inner;
            caches.add(this);
        }

        Map<String, String> of(Leaf leaf) {
            return entries.computeIfAbsent(leaf, first -> new HashMap<>());
        }

        boolean swap() {
            return true;
        }

        @Override
        public WikiDataSource source() {
            return repository;
        }

        @Override
        public Optional<Played> play(List<Cache> around) {
            return inner.play(andThis(around));
        }

        @Override
        public boolean refresh(List<Cache> around) {
            boolean succeeds = swap() && inner.refresh(andThis(around));
            refreshes += succeeds ? 1 : 0;
            failedRefreshes += succeeds ? 0 : 1;
            return succeeds;
        }

        private List<Cache> andThis(List<Cache> around) {
            return Stream.concat(around.stream(), Stream.of(this)).toList();
        }
    }

    /** Takes a copy of a source at each refresh, as of a snapshot. */
    private final class Swapping extends Cache {
        private final Leaf original;

        Swapping(Leaf original) {
            super(WikiGames.repository(() -> copyOf(original)).build(), copyOf(original));
            this.original = original;
        }

        @Override
        boolean swap() {
            inner = original.down ? inner : copyOf(original);
            return !original.down;
        }
    }

    private static Leaf copyOf(Leaf original) {
        if (original.down) {
            throw new WikiSourceException("Down");
        }
        Leaf copy = new Leaf(original.name);
        copy.edits = original.edits;
        return copy;
    }
}
