package io.github.wikigame.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.xml.XmlImporter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times the import of a generated multistream XML dump, in a JVM of its own with a heap of 1 GB, beside {@code bzcat}. */
final class XmlBenchmark {
    private static final String DUMP = "synthwiki-20261201-pages-articles-multistream.xml.bz2";
    private static final int TURNS = 3;
    private static final int PAGES_PER_STREAM = 100;
    private static final int LINKS_PER_PAGE = 30;
    private static final int BYTES_PER_PAGE = 6000;
    private static final List<String> WORDS = words();

    private XmlBenchmark() {}

    static void run(Path folder, int megabytes) throws Exception {
        Path dump = folder.resolve(DUMP);
        if (!Files.exists(dump)) {
            generate(Files.createDirectories(folder), (int)
                    (megabytes * 1_000_000L / BYTES_PER_PAGE / PAGES_PER_STREAM + 1));
        }
        Path out = folder.resolve("prose.snapshot");
        List<Double> bzcat = new ArrayList<>();
        List<Double> imported = new ArrayList<>();
        List<Double> ratios = new ArrayList<>();
        for (int turn = 0; turn < TURNS; turn++) {
            bzcat.add(Measure.seconds(() -> Measure.program("sh", "-c", "bzcat \"$0\" > /dev/null", dump)));
            imported.add(Measure.secondsInJvm("1g", XmlBenchmark.class, dump, out));
            ratios.add(imported.get(turn) / bzcat.get(turn));
        }
        try (WikiSnapshot snapshot = WikiSnapshot.open(out)) {
            Measure.check(
                    snapshot.linkCount() == (long) LINKS_PER_PAGE * snapshot.articleCount(),
                    "The import has other links than the dump");
            System.out.println(snapshot.articleCount() + " articles, " + snapshot.linkCount() + " links");
            Measure.report("text", snapshot.articleCount() * (BYTES_PER_PAGE / 1e6), "MB");
            Measure.report("packed", (double) Files.size(dump) / 1e6, "MB");
        }
        Measure.report("bzcat", Measure.median(bzcat), "s");
        Measure.report("import in a heap of 1g", Measure.median(imported), "s");
        Measure.report("import / bzcat", Measure.median(ratios), "");
    }

    public static void main(String[] args) {
        XmlImporter.to(Path.of(args[1])).importDump(Path.of(args[0]));
    }

    private static void generate(Path folder, int streams) throws IOException {
        Path partial = folder.resolve(DUMP + ".part");
        try (OutputStream out = Files.newOutputStream(partial)) {
            out.write(packed("<mediawiki><siteinfo><dbname>synthwiki</dbname></siteinfo>\n"));
            for (int first = 0; first < streams; first += 64) {
                for (byte[] stream : IntStream.range(first, Math.min(streams, first + 64))
                        .parallel()
                        .mapToObj(number -> packed(pages(number, streams * PAGES_PER_STREAM)))
                        .toList()) {
                    out.write(stream);
                }
            }
            out.write(packed("</mediawiki>\n"));
        }
        Files.move(partial, folder.resolve(DUMP));
    }

    /** Each page has a fixed number of prose links, among red ones and ones in templates and references. */
    private static String pages(int stream, int pages) {
        SplittableRandom random = new SplittableRandom(stream);
        StringBuilder xml = new StringBuilder();
        for (int page = stream * PAGES_PER_STREAM; page < (stream + 1) * PAGES_PER_STREAM; page++) {
            xml.append("<page><title>Page " + page + "</title><ns>0</ns><revision><id>" + page
                    + "</id><timestamp>2026-11-30T12:00:00Z</timestamp><model>wikitext</model><text>");
            int start = xml.length();
            int[] steps = random.ints(1, pages).distinct().limit(LINKS_PER_PAGE).toArray();
            for (int link = 0; link < steps.length; link++) {
                xml.append("[[Page " + (page + steps[link]) % pages + "|" + word(random) + "]] ");
                if (link % 5 == 0) {
                    xml.append("[[Red " + random.nextInt(100 * pages) + "]].&lt;ref&gt;{{cite web|title=" + word(random)
                            + "}}&lt;/ref&gt;\n{{See also|[[Page " + random.nextInt(pages) + "]]}}\n");
                }
                while (xml.length() - start < (link + 1) * BYTES_PER_PAGE / LINKS_PER_PAGE) {
                    xml.append(word(random)).append(' ');
                }
            }
            xml.append("</text></revision></page>\n");
        }
        return xml.toString();
    }

    /** Draws by Zipf's law, so that the text packs about as well as a language. */
    private static String word(SplittableRandom random) {
        return WORDS.get((int) Math.pow(WORDS.size(), random.nextDouble()) - 1);
    }

    private static List<String> words() {
        SplittableRandom random = new SplittableRandom(1);
        return Stream.generate(() -> random.ints(random.nextInt(2, 10), 'a', 'z' + 1)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()))
                .limit(20_000)
                .toList();
    }

    /** The program takes a whole block before it writes, and a stream here is less than one. */
    private static byte[] packed(String text) {
        try {
            Process bzip2 = new ProcessBuilder("bzip2", "-9").start();
            try (OutputStream in = bzip2.getOutputStream()) {
                in.write(text.getBytes(UTF_8));
            }
            return bzip2.getInputStream().readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
