package io.github.wikigame.xml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.WikiSourceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MissingPartsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pages-articles1.xml-p1p41242 pages-articles3.xml-p151574p311329 | the pages 41243 to 151573
            pages-articles2.xml-p41243p151573 pages-articles3.xml-p151574p311329 | the pages 1 to 41242
            pages-articles1.xml-p1p1500000 pages-articles2.xml-p1502001p3000000 | the pages 1500001 to 1502000
            pages-articles1.xml-p1p2 pages-articles1.xml-p4p5 | the pages 3 to 3
            pages-articles1.xml-p1p41242 | the parts after w-pages-articles1.xml-p1p41242
            pages-articles1.xml pages-articles3.xml | part 2
            p10p1400054.xml p4535458p9000000.xml | the pages 1400055 to 4535457
            p5168647p9944278.xml | the pages 1 to 5168646
            pages-articles1.xml-p1p9 pages-meta-current2.xml-p10p19 | w-pages-
            """)
    void aGapIsRefusedAndNamed(String parts, String gap) throws IOException {
        write(parts);

        assertThatThrownBy(() -> importDump(folder))
                .isInstanceOf(WikiSourceException.class)
                .hasMessageContainingAll("is not a whole dump", gap);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pages-articles1.xml-p10p30302 pages-articles2.xml-p30304p88444 pages-articles10.xml-p88445p99999 pages-articles.xml",
                "pages-articles1.xml-p000000010p000010000 pages-articles2.xml-p000010002p000024999",
                "pages-articles1.xml-p1p9 pages-articles1.xml-p10p99 pages-articles2.xml-p100p200",
                "p5p5168645.xml p5168647p9944278.xml",
                "p4p1652969.xml",
                "p1p99.xml p100r1r999.xml p100r1000r1999.xml p101p200.xml",
                "p1p100.xml p20p30.xml p101p200.xml",
                "export2024.xml export2026.xml"
            })
    void deletedPagesAndOverlapsAreNoGap(String parts) throws IOException {
        write(parts);

        assertThat(importDump(folder)).isEqualTo(parts.split(" ", -1).length);
    }

    @Test
    void aListOfChecksumsShowsAMissingLastPartAndVouchesForAGap() throws IOException {
        write("p1p9.xml");
        Files.writeString(folder.resolve("SHA256SUMS"), "0a  w-p1p9.xml.bz2\r\n1b *./w-p50p99.xml.bz2\r\n");

        assertThatThrownBy(() -> importDump(folder)).hasMessageContaining("it lacks w-p50p99.xml");
        write("p50p99.xml");
        assertThat(importDump(folder)).isEqualTo(2);
    }

    @Test
    void onePartIsNotTakenForTheDumpThatLiesBesideIt() throws IOException {
        write("p1p9.xml p10p99.xml");

        assertThatThrownBy(() -> importDump(folder.resolve("w-p1p9.xml")))
                .hasMessageContaining("it lacks w-p10p99.xml");
    }

    private int importDump(Path dump) {
        return XmlImporter.to(folder.resolve("out")).importDump(dump).articleCount();
    }

    private void write(String parts) throws IOException {
        for (String part : parts.split(" ", -1)) {
            Files.writeString(
                    folder.resolve("w-" + part),
                    "<mediawiki><page><title>" + part + "</title><ns>0</ns></page></mediawiki>");
        }
    }
}
