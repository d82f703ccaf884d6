package io.github.wikigame.benchmarks;

import io.github.wikigame.GameRequest;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.BidirectionalDijkstraShortestPath;
import org.jgrapht.alg.util.Pair;
import org.jgrapht.opt.graph.sparse.IncomingEdgesSupport;
import org.jgrapht.opt.graph.sparse.SparseIntDirectedGraph;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** The snapshot's searches in JMH, beside JGraphT's bidirectional search on its compact graph. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(value = 1, jvmArgs = "-Xmx12g")
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 5, time = 2)
public class PeerBenchmark {
    private static final String FOLDER = "wikigame.folder";

    static void run(WikiFolder wiki) throws RunnerException {
        new Runner(new OptionsBuilder()
                        .include(PeerBenchmark.class.getName())
                        .jvmArgsAppend("-D" + FOLDER + "=" + wiki.path())
                        .shouldFailOnError(true)
                        .build())
                .run();
    }

    /** Titles in, titles out. */
    @Benchmark
    public List<String> play(Games games, Ours ours) {
        WikiFolder.Game pair = games.next();
        return ours.game.play(pair.start(), pair.end(), Integer.MAX_VALUE);
    }

    /** Titles in, the exact number of shortest paths out. */
    @Benchmark
    public BigInteger count(Games games, Ours ours) {
        WikiFolder.Game pair = games.next();
        return ours.game.shortestPaths(GameRequest.of(pair.start(), pair.end())).count();
    }

    /** Titles in, numbers out. */
    @Benchmark
    public @Nullable Object jgrapht(Games games, Theirs theirs) {
        WikiFolder.Game pair = games.next();
        return BidirectionalDijkstraShortestPath.findPathBetween(
                theirs.graph, theirs.numbers.get(pair.start()), theirs.numbers.get(pair.end()));
    }

    private static WikiFolder folder() {
        return new WikiFolder(Path.of(System.getProperty(FOLDER)));
    }

    /** The yardstick's pairs, in turn. */
    @State(Scope.Thread)
    public static class Games {
        private final List<WikiFolder.Game> all;
        private int played;

        /** Reads them. */
        public Games() {
            try {
                all = folder().games();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        WikiFolder.Game next() {
            return all.get(played++ % all.size());
        }
    }

    /** A game on the snapshot. */
    @State(Scope.Benchmark)
    public static class Ours {
        final WikiGame game = WikiGames.twoWay(WikiSnapshot.open(folder().snapshot()));
    }

    /** The same graph in JGraphT. */
    @State(Scope.Benchmark)
    public static class Theirs {
        final Map<String, Integer> numbers = new HashMap<>();
        final Graph<Integer, Integer> graph;

        /** Loads it. */
        public Theirs() {
            try (FileChannel file = FileChannel.open(folder().graph())) {
                Files.readAllLines(folder().titles()).forEach(title -> numbers.put(title, numbers.size()));
                ByteBuffer bytes =
                        file.map(FileChannel.MapMode.READ_ONLY, 0, file.size()).order(ByteOrder.nativeOrder());
                IntBuffer targets =
                        bytes.position(Long.BYTES * (numbers.size() + 2)).asIntBuffer();
                IntUnaryOperator start = page -> (int) bytes.getLong(Long.BYTES * (page + 1));
                graph = new SparseIntDirectedGraph(
                        numbers.size(),
                        targets.limit(),
                        () -> IntStream.range(0, numbers.size())
                                .boxed()
                                .flatMap(page -> IntStream.range(start.applyAsInt(page), start.applyAsInt(page + 1))
                                        .mapToObj(link -> Pair.of(page, targets.get(link)))),
                        IncomingEdgesSupport.FULL_INCOMING_EDGES);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
