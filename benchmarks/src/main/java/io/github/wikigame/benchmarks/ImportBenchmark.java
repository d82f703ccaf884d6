package io.github.wikigame.benchmarks;

import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.nio.file.Files;
import java.nio.file.Path;

/** Times an import, in a JVM of its own with a small heap, beside {@code zcat} of the same files. */
final class ImportBenchmark {
    private ImportBenchmark() {}

    static void run(WikiFolder wiki, String heap) throws Exception {
        double zcat =
                Measure.seconds(() -> Measure.program("sh", "-c", "zcat \"$0\"/*.sql.gz > /dev/null", wiki.path()));
        double imported = Measure.secondsInJvm(heap, ImportBenchmark.class, wiki.path());
        try (WikiSnapshot snapshot = WikiSnapshot.open(wiki.snapshot())) {
            System.out.println(snapshot.articleCount() + " articles, " + snapshot.linkCount() + " links");
            Measure.report("zcat", zcat, "s");
            Measure.report("import in a heap of " + heap, imported, "s");
            Measure.report("import / zcat", imported / zcat, "");
            Measure.report("import, a link", imported * 1e9 / (double) snapshot.linkCount(), "ns");
            Measure.report(
                    "file, a link", (double) Files.size(wiki.snapshot()) / (double) snapshot.linkCount(), "bytes");
        }
    }

    public static void main(String[] args) {
        WikiFolder wiki = new WikiFolder(Path.of(args[0]));
        SnapshotImporter.to(wiki.snapshot()).importDumps(wiki.path());
    }
}
