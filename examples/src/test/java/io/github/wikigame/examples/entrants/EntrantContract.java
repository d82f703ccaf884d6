package io.github.wikigame.examples.entrants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What every entrant must do. */
@Timeout(30)
public abstract class EntrantContract {
    private static final List<String> WIDE = List.of("slow", "quick");

    private final CountDownLatch blocked = new CountDownLatch(1);
    private final CountDownLatch cancelled = new CountDownLatch(1);

    protected abstract Entrant on(WikiDataSource source);

    /** Says whether a call can go on while another waits. */
    protected boolean isConcurrent() {
        return true;
    }

    @Test
    void findsAShortestPathWithinTheDepthOrNone() throws InterruptedException {
        Random random = new Random(1);
        for (int game = 0; game < 200; game++) {
            int pages = 2 + random.nextInt(30);
            Map<String, List<String>> links = new HashMap<>();
            for (int page = 0; page < pages; page++) {
                links.put(
                        "" + page,
                        random.ints(random.nextInt(4), 0, pages)
                                .distinct()
                                .mapToObj(String::valueOf)
                                .toList());
            }
            String end = "" + random.nextInt(pages);
            int depth = random.nextInt(8);
            List<String> path = on(source(
                            links::get,
                            to -> links.keySet().stream()
                                    .filter(from -> links.get(from).contains(to))
                                    .toList()))
                    .play("0", end, depth);

            assertThat(path.size() - 1)
                    .as("to %s within %d in %s", end, depth, links)
                    .isEqualTo(plainSearch(links, end, depth));
            for (int i = 1; i < path.size(); i++) {
                assertThat(links.get(path.get(i - 1))).contains(path.get(i));
            }
            assertThat(path.isEmpty()
                            || (path.get(0).equals("0")
                                    && path.get(path.size() - 1).equals(end)))
                    .isTrue();
        }
    }

    @Test
    void aWinCancelsTheOtherCalls() throws InterruptedException {
        assumeTrue(isConcurrent());
        assertThat(on(forked(() -> List.of("end"))).play("start", "end", 5)).containsExactly("start", "quick", "end");
        cancelled.await();
    }

    @Test
    void aFailureIsThrownAndCancelsTheOtherCalls() throws InterruptedException {
        WikiSourceException failure = new WikiSourceException("Down");
        Supplier<List<String>> fail = () -> {
            throw failure;
        };
        Entrant entrant = on(isConcurrent() ? forked(fail) : source(page -> fail.get(), page -> fail.get()));
        assertThatThrownBy(() -> entrant.play("start", "end", 5))
                .isInstanceOf(WikiSourceException.class)
                .hasMessage("Down");
        if (isConcurrent()) {
            cancelled.await();
        }
    }

    @Test
    void anInterruptEndsTheGameAndItsCalls() throws InterruptedException {
        FutureTask<List<String>> game =
                new FutureTask<>(() -> on(forked(List::of)).play("start", "end", 5));
        Thread player = new Thread(game);
        player.start();
        blocked.await();
        player.interrupt();
        assertThatThrownBy(game::get).cause().isInstanceOfAny(InterruptedException.class, CancellationException.class);
        cancelled.await();
    }

    /** The start leads to a page that never answers, and to one that does once that has been asked. The end has more backlinks. */
    private WikiDataSource forked(Supplier<List<String>> quick) {
        return source(
                page -> {
                    try {
                        if (page.equals("start")) {
                            return WIDE;
                        }
                        if (page.equals("slow")) {
                            blocked.countDown();
                            new CountDownLatch(1).await();
                        }
                        blocked.await();
                        return quick.get();
                    } catch (InterruptedException e) {
                        if (page.equals("slow")) {
                            cancelled.countDown();
                        }
                        throw new CancellationException();
                    }
                },
                page -> List.of("x", "y", "z"));
    }

    private static int plainSearch(Map<String, List<String>> links, String end, int depth) {
        Set<String> reached = new HashSet<>(Set.of("0"));
        for (int clicks = 0; clicks <= depth; clicks++) {
            if (reached.contains(end)) {
                return clicks;
            }
            List.copyOf(reached).forEach(page -> reached.addAll(links.get(page)));
        }
        return -1;
    }

    private static WikiDataSource source(
            Function<String, List<String>> links, Function<String, List<String>> backlinks) {
        return new WikiDataSource() {
            @Override
            public List<String> getLinksByTitle(String title) {
                return links.apply(title);
            }

            @Override
            public List<String> getBacklinksByTitle(String title) {
                return backlinks.apply(title);
            }
        };
    }
}
