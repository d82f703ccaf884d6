package io.github.wikigame.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

class XmlImporterTest {
    private static final String HEAD = "<mediawiki><siteinfo><dbname>testwiki</dbname><namespaces><namespace key='0'/>"
            + "<namespace key='100'>Portal</namespace></namespaces></siteinfo>";
    private static final String END = "</mediawiki>";
    private static final String PAGES = page("A", 0, "[[b]] [[Red]] [[A]] {{T|[[C]]}} [[portal:p]]")
            + page("B", 0, "[[R|it]]")
            + page("C", 0, "")
            + page("R", 0, "#REDIRECT [[C]] [[A]]").replace("</ns>", "</ns><redirect title='C'/>")
            + page("Portal:P", 100, "");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", ".gz", ".bz2", ".xz", ".7z"})
    void importsEachPackingAndKeepsTheOldSnapshotWhenItIsCut(String packing) throws IOException {
        Path dump = write("testwiki-20261201-pages.xml" + packing, HEAD, PAGES, END);
        importer().importDump(dump);
        byte[] bytes = Files.readAllBytes(dump);
        for (int length : new int[] {0, 7, bytes.length / 2, bytes.length - 3}) {
            Files.write(dump, Arrays.copyOf(bytes, length));
            assertThatThrownBy(() -> importer().importDump(dump))
                    .isInstanceOf(WikiSourceException.class)
                    .hasMessageContaining(dump + " is cut short");
        }

        assertThat(links()).containsExactlyInAnyOrder("A>B", "B>C");
        try (WikiSnapshot snapshot = WikiSnapshot.open(folder.resolve("out"))) {
            assertThat(snapshot.isProse()).isTrue();
            assertThat(snapshot.wiki() + " " + snapshot.time()).startsWith("testwiki 2026-12-01T");
        }
    }

    @Test
    void saysHowToUnpackZstdAndThenPassesOverIt() throws IOException {
        Path packed = Files.write(folder.resolve("a.xml.zst"), HexFormat.of().parseHex("28b52ffd04580000"));

        assertThat(XmlImporter.isXml(packed)).isTrue();
        assertThatThrownBy(() -> importer().importDump(folder)).hasMessageContaining("zstd -d --long=31");

        write("a.xml", HEAD, PAGES, END);
        assertThat(importer().importDump(folder).linkCount()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            en; #REDIRECT [[C]];                        false; true
            en; ' #redirect:[[c#Part|x]] [[A]] Prose';  true;  true
            en; #REDIRECT [[#Part]] [[C]];              false; false
            en; See #REDIRECT [[C]];                    false; false
            en; #See [[C]];                             false; false
            de; #WEITERLEITUNG [[C]] [[Portal:P]];      false; true
            ru; #перенаправление[[C]] {{T}};            false; true
            ja; ＃転送 [[C]];                            false; true
            de; #Siehe [[C]];                           true;  false
            de; # Siehe [[C]];                          false; false
            de; #Siehe [[C]] und mehr;                  false; false
            de; '#Erst [[C]] {{T}}&#10;#Dann';          false; false
            """)
    void tellsARedirectByItsText(String language, String text, boolean marksOthers, boolean redirect)
            throws IOException {
        String other = marksOthers ? page("Z", 0, "").replace("</ns>", "</ns><redirect title='C'/>") : "";

        importer()
                .importDump(write(
                        "a.xml",
                        head(language, ""),
                        page("A", 0, "[[R]]"),
                        page("R", 0, text),
                        page("C", 0, ""),
                        other,
                        END));

        assertThat(links()).containsExactlyInAnyOrderElementsOf(redirect ? List.of("A>C") : List.of("A>R", "R>C"));
    }

    @ParameterizedTest
    @CsvSource({
        "tr, 1.43.1,       iz, Iz İz,      İz",
        "en, 1.43.1,       iz, Iz İz,      Iz",
        "de, 1.39.5,       ßa, SSa Ssa,    SSa",
        "de, 1.43.1,       ßa, SSa Ssa,    Ssa",
        "de, 1.43.1,       ßa, SSa Ssa ßa, ßa",
        "de, 1.43.1,       ßa, Ssa ßb,",
        "de, 1.46.0-wmf.5, ßa, SSa Ssa,",
        "ka, 1.39.5,       აბ, Აბ,         Აბ",
        "ka, 1.43.1,       აბ, Აბ აბ,      აბ"
    })
    void capitalisesLinksAndTypedTitlesAsItsWikiDoes(
            String language, String release, String link, String titles, String meant) throws IOException {
        String pages = Stream.of(titles.split(" ", -1))
                .map(title -> page(title, 0, ""))
                .collect(Collectors.joining());

        importer().importDump(write("a.xml", head(language, release), page("A", 0, "[[" + link + "]]"), pages, END));

        assertThat(links()).isEqualTo(meant == null ? List.of() : List.of("A>" + meant));
        try (WikiSnapshot snapshot = WikiSnapshot.open(folder.resolve("out"))) {
            assertThat(snapshot.resolve(link)).isEqualTo(Optional.ofNullable(meant));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 2, A>C", "2, 1, A>B"})
    void ofCopiesFromOneSecondTheHigherRevisionCounts(int first, int second, String link) throws IOException {
        String copies = page("A", 0, "[[B]]").replace("<revision>", "<revision><id>" + first + "</id>")
                + page("A", 0, "[[C]]").replace("<revision>", "<revision><id>" + second + "</id>");

        importer().importDump(write("a.xml", HEAD, copies, page("B", 0, ""), page("C", 0, ""), END));

        assertThat(links()).containsExactly(link);
    }

    @Test
    void takesOtherNamespaces() throws IOException {
        Path dump = write("a.xml", HEAD, PAGES, END);
        importer().namespaces(Set.of(0, 100)).importDump(dump);

        assertThat(links()).containsExactlyInAnyOrder("A>B", "B>C", "A>Portal:P");
        assertThatThrownBy(() -> importer().namespaces(Set.of(4)).importDump(dump))
                .hasMessageContaining("no articles");
    }

    @Test
    void joinsPartsOfOneWikiAndTakesTheNewerCopyOfAPage() throws IOException {
        write("w1.xml-p1p5.bz2", HEAD, PAGES, END);
        write(
                "w2.xml-p6p9.bz2",
                HEAD,
                page("Red", 0, "[[A]]"),
                page("B", 0, "[[A]]").replace("2020", "2021"),
                END);
        importer().importDump(folder);

        assertThat(links()).containsExactlyInAnyOrder("A>B", "B>A", "A>Red", "Red>A");
        write("other.xml", HEAD.replace("testwiki", "other"), END);
        assertThatThrownBy(() -> importer().importDump(folder)).hasMessageContaining("is of the wiki");
    }

    @Test
    void keepsManyStreamsInOrderAroundOneThatIsTooLongToHold() throws IOException {
        Random random = new Random(1);
        List<String> streams = new ArrayList<>(List.of(HEAD));
        for (int i = 0; i < 20; i++) {
            byte[] noise = new byte[i == 15 ? 4_400_000 : 50_000];
            random.nextBytes(noise);
            String page = page("P" + i, 0, Base64.getEncoder().encodeToString(noise) + "[[P" + (i + 1) + "]]");
            streams.addAll(List.of(page.substring(0, 9), page.substring(9)));
        }
        streams.add(END);

        assertThat(importer()
                        .importDump(write("a.xml.bz2", streams.toArray(String[]::new)))
                        .linkCount())
                .isEqualTo(19);
    }

    @Test
    void namesAPageThatIsTooLong() throws IOException {
        Path dump = write("a.xml", HEAD, PAGES, page("Red", 0, "[[A]]" + "x".repeat(8_000_000)), END);

        assertThat(importer().importDump(dump).skippedRows().keySet())
                .singleElement()
                .asString()
                .contains("Red", "8 million");
        assertThat(links()).contains("A>Red").doesNotContain("Red>A");
    }

    @Test
    void anInterruptCancelsAndLeavesNoSnapshot() throws IOException {
        Path dump = write("a.xml.bz2", HEAD, PAGES, END);
        Thread caller = Thread.currentThread();

        assertThatThrownBy(() -> importer()
                        .listener((step, fraction) -> caller.interrupt())
                        .importDump(dump))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "https://example.org/wiki/Main_Page, Main Page",
        "http://localhost:8080/index.php?title=P%C3%A1gina_principal, Página principal",
        "//example.org/w/index.php/Project:Home/en, Project:Home/en",
        "https://example.org/Hauptseite, Hauptseite",
        "http:///example.org/wiki/A_Wikia, A Wikia",
        "https://example.org/,",
        "no address,",
        "'',"
    })
    void theMainPageIsTheTitleInTheBaseAddress(String base, String title) throws IOException {
        String head = HEAD.replace("<dbname>", "<base>" + base + "</base><dbname>");

        importer().importDump(write("dump.xml", head, PAGES, END));

        try (WikiSnapshot snapshot = WikiSnapshot.open(folder.resolve("out"))) {
            assertThat(snapshot.mainPage()).isEqualTo(Optional.ofNullable(title));
        }
    }

    private XmlImporter importer() {
        return XmlImporter.to(folder.resolve("out"));
    }

    private List<String> links() {
        List<String> links = new ArrayList<>();
        try (WikiSnapshot snapshot = WikiSnapshot.open(folder.resolve("out"))) {
            snapshot.verify();
            snapshot.forEachLink((from, to) -> links.add(from + ">" + to));
        }
        return links;
    }

    private static String head(String language, String release) {
        return HEAD.replace(
                "<mediawiki><siteinfo>",
                "<mediawiki xml:lang='" + language + "'><siteinfo><generator>MediaWiki " + release + "</generator>");
    }

    private static String page(String title, int namespace, String text) {
        return "<page><title>" + title + "</title><ns>" + namespace
                + "</ns><revision><timestamp>2020-01-01T00:00:00Z</timestamp><text>" + text
                + "</text></revision></page>";
    }

    /** Packs as the name says, each text in a stream of its own. */
    private Path write(String name, String... texts) throws IOException {
        Path file = folder.resolve(name);
        if (name.endsWith(".7z")) {
            try (SevenZOutputFile archive = new SevenZOutputFile(file.toFile())) {
                archive.putArchiveEntry(archive.createArchiveEntry(file, "pages"));
                archive.write(String.join("", texts).getBytes(UTF_8));
                archive.closeArchiveEntry();
            }
            return file;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String text : texts) {
            try (OutputStream out = name.endsWith(".bz2")
                    ? new BZip2CompressorOutputStream(bytes, 1)
                    : name.endsWith(".xz")
                            ? new XZOutputStream(bytes, new LZMA2Options(0))
                            : name.endsWith(".gz") ? new GZIPOutputStream(bytes) : bytes) {
                out.write(text.getBytes(UTF_8));
            }
        }
        return Files.write(file, bytes.toByteArray());
    }
}
