package io.github.wikigame.snapshot.internal.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.Range;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Completes the beginning of a title. It needs no section of its own: it notes the best key of each block of names when it
 * first reads that block, and skips the blocks that cannot improve on what it holds.
 */
final class PrefixSearch {
    private static final int BLOCK = 32;
    private static final long UNREAD = 0;

    private final Graph graph;
    private final TitleIndex titles;
    private volatile @Nullable AtomicLongArray blockKeys;

    PrefixSearch(Graph graph) {
        this.graph = graph;
        this.titles = graph.titles();
    }

    /** Counts the names that start with a prefix. */
    int count(String prefix) {
        Range names = namesStartingWith(prefix.getBytes(UTF_8));
        return names.to() - names.from();
    }

    /** Lists the best linked titles that start with one of the prefixes. */
    List<String> startingWith(List<String> prefixes, int limit) {
        TreeSet<Candidate> best =
                new TreeSet<>(Comparator.comparingLong(Candidate::key).thenComparingInt(Candidate::name));
        if (limit > 0) {
            prefixes.forEach(prefix -> collect(namesStartingWith(prefix.getBytes(UTF_8)), best, limit));
        }
        return best.stream()
                .map(candidate -> new String(titles.bytesOf(candidate.name()), UTF_8))
                .toList();
    }

    boolean anyArticleStartsWith(String prefix) {
        Range names = namesStartingWith(prefix.getBytes(UTF_8));
        return IntStream.range(names.from(), names.to())
                .anyMatch(name -> titles.nameOfPage(titles.pageOfName(name)) == name);
    }

    private void collect(Range names, NavigableSet<Candidate> best, int limit) {
        long worst = Long.MAX_VALUE;
        for (int name = names.from(); name < names.to(); ) {
            int block = name / BLOCK;
            int end = Math.min(names.to(), (block + 1) * BLOCK);
            if (end - name == BLOCK && bestKeyOf(block) > worst) {
                name = end;
            }
            for (; name < end; name++) {
                long key = keyOf(name);
                if (key <= worst && best.add(new Candidate(key, name)) && best.size() > limit) {
                    best.pollLast();
                    worst = best.last().key();
                }
            }
        }
    }

    /** A key is negative. It sorts by falling backlinks, then by the article's title, and an article before its redirects. */
    private long keyOf(int name) {
        int page = titles.pageOfName(name);
        int own = titles.nameOfPage(page);
        return IntPairs.of(~graph.backlinks().degree(page), 2 * own + (own == name ? 0 : 1));
    }

    /** Threads that race here only work out the same number twice. */
    private long bestKeyOf(int block) {
        AtomicLongArray keys = blockKeys;
        if (keys == null) {
            keys = new AtomicLongArray(titles.names() / BLOCK);
            blockKeys = keys;
        }
        if (keys.get(block) == UNREAD) {
            IntStream names = IntStream.range(block * BLOCK, (block + 1) * BLOCK);
            keys.set(block, names.mapToLong(this::keyOf).min().orElseThrow());
        }
        return keys.get(block);
    }

    private Range namesStartingWith(byte[] prefix) {
        Range all = new Range(0, titles.names());
        return new Range(all.first(name -> compare(name, prefix) >= 0), all.first(name -> compare(name, prefix) > 0));
    }

    private int compare(int name, byte[] prefix) {
        byte[] title = titles.bytesOf(name);
        return Arrays.compareUnsigned(title, 0, Math.min(title.length, prefix.length), prefix, 0, prefix.length);
    }

    private record Candidate(long key, int name) {}
}
