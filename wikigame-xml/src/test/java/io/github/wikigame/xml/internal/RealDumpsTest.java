package io.github.wikigame.xml.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.internal.wikitext.SiteTitles;
import io.github.wikigame.internal.wikitext.Wikitext;
import io.github.wikigame.xml.XmlImporter;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(named = "wikigame.data", matches = ".+")
class RealDumpsTest {
    private final Path data = Path.of(System.getProperty("wikigame.data"), "page-text");

    @ParameterizedTest
    @CsvSource({
        "ltgwiki-2017, -pages-articles.xml.bz2",
        "enwiki-2016-sample, .xml.bz2",
        "fandom-pico8-2020, -pages-current.xml.gz"
    })
    void theScannerFindsTheLinksThatMediaWikiDoes(String name, String ending) throws Exception {
        List<byte[]> documents = new ArrayList<>();
        try (PackedFile file = new PackedFile(data.resolve(name + ending))) {
            file.forEachDocument(2, in -> documents.add(in.readAllBytes()));
        }
        SiteTitles site =
                new SiteTitles(new PageReader(new ByteArrayInputStream(documents.get(0)), Set.of(0)).namespaces());
        List<DumpPage> pages = XmlFuzzer.pagesIn(documents.get(0)).stream()
                .filter(page -> page.namespace() == 0)
                .toList();
        Set<String> titles = pages.stream().map(DumpPage::title).collect(Collectors.toSet());
        Set<String> found = new TreeSet<>();
        pages.stream()
                .filter(page -> page.redirect() == null)
                .forEach(page -> new Wikitext(page.newest().text(), site)
                        .proseLinks().stream()
                                .filter(target -> !target.equals(page.title())
                                        && (!target.contains(":") || titles.contains(target)))
                                .forEach(target -> found.add(page.title() + "\t" + target)));
        Set<String> expected;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(data.resolve(name + ".prose-links.tsv.gz")))) {
            // MediaWiki 1.39 capitalises ß as SS, which later releases do not.
            expected = new String(in.readAllBytes(), UTF_8)
                    .replace("ASCII\tSS\n", "ASCII\tß\n")
                    .lines()
                    .collect(Collectors.toSet());
        }

        assertThat(Stream.concat(
                        found.stream().filter(link -> !expected.contains(link)).map(link -> "+" + link),
                        expected.stream().filter(link -> !found.contains(link)).map(link -> "-" + link)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "aawiki-20260101-pages-meta-current.xml.bz2",
                "aawiki-20260101-pages-meta-history.xml.7z",
                "bgwiki-utf16-sample.xml.bz2",
                "content-export-simplewiki-sample.xml",
                "elwikivoyage-multistream-sample.xml.bz2",
                "enwiki-2016-sample.xml.bz2",
                "fandom-pico8-2020-pages-current.xml.gz",
                "ltgwiki-2017-pages-articles.xml.bz2"
            })
    void everyDumpImports(String name, @TempDir Path folder) {
        assertThat(XmlImporter.to(folder.resolve("out"))
                        .namespaces(Set.of(0, 1, 2))
                        .importDump(data.resolve(name))
                        .articleCount())
                .isPositive();
    }
}
