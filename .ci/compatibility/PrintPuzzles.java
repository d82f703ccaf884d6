import io.github.wikigame.Rules;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;

/** Prints seeded puzzles from a snapshot, at distances that are common there and at ones that are rare. */
final class PrintPuzzles {
    public static void main(String[] args) {
        var out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        try (WikiSnapshot snapshot = WikiSnapshot.open(Path.of(args[0]))) {
            if (snapshot.articleCount() <= 65_536) {
                throw new IllegalStateException("The snapshot is too small for three-byte page numbers");
            }
            for (int clicks : new int[] {1, 3, 6, 9}) {
                for (int minBacklinks : new int[] {0, 5}) {
                    for (long seed = -1; seed <= 2; seed++) {
                        snapshot.puzzles(clicks, minBacklinks, Rules.none(), seed, Duration.ofMinutes(1))
                                .limit(3)
                                .forEach(puzzle -> out.println(puzzle.start() + "\t" + puzzle.end()));
                    }
                }
            }
        }
    }
}
