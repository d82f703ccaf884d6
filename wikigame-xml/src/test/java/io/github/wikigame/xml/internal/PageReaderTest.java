package io.github.wikigame.xml.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;
import org.junit.jupiter.api.Test;

class PageReaderTest {
    private static final List<String> PIECES =
            List.of("[[A]]", "<", "&", "]]>", "</text>", "\n", " ", "é", "😀", "&lt;");

    @Test
    void readsTheNewestRevisionOfAnyPagesAndRefusesEveryCut() throws Exception {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            StringBuilder xml = new StringBuilder("<mediawiki xmlns='http://www.mediawiki.org/xml/export-0.11/'>");
            List<DumpPage> pages = new ArrayList<>();
            for (int page = random.nextInt(5); page > 0; page--) {
                List<DumpPage.Revision> history = new ArrayList<>();
                for (int id = 1 + random.nextInt(4); id > 0; id--) {
                    String text = random.ints(random.nextInt(30), 0, PIECES.size())
                            .mapToObj(PIECES::get)
                            .collect(Collectors.joining());
                    history.add(new DumpPage.Revision(id / 2, id, text, null));
                }
                pages.add(new DumpPage("P" + page, 0, null, history.get(0)));
                Collections.shuffle(history, random);
                xml.append("<page><title>P" + page + "</title><ns>0</ns>");
                history.forEach(revision -> xml.append("<revision><id>" + revision.id() + "</id><timestamp>"
                        + Instant.ofEpochSecond(revision.second())
                        + "</timestamp><contributor><id>99</id></contributor><text>"
                        + revision.text()
                                .replace("&", "&amp;")
                                .replace("<", "&lt;")
                                .replace(">", "&gt;")
                        + "</text><content><text>other slot</text></content></revision>"));
                xml.append("</page>");
            }
            String whole = xml + "</mediawiki>";
            byte[] cut = whole.substring(0, random.nextInt(whole.length())).getBytes(UTF_8);

            assertThat(XmlFuzzer.pagesIn(whole.getBytes(UTF_8))).isEqualTo(pages);
            assertThatThrownBy(() -> XmlFuzzer.pagesIn(cut)).isInstanceOf(XMLStreamException.class);
        }
    }

    @Test
    void expandsNoEntityOfADtd() {
        byte[] dump =
                "<!DOCTYPE mediawiki [<!ENTITY e 'A'>]><mediawiki><page><title>&e;</title><ns>0</ns></page></mediawiki>"
                        .getBytes(UTF_8);

        assertThatThrownBy(() -> XmlFuzzer.pagesIn(dump)).isInstanceOf(XMLStreamException.class);
    }

    @Test
    void readsMoreEscapesThanTheJdkAllowsByDefault() throws Exception {
        byte[] million = "&lt;".repeat(1_000_000).getBytes(UTF_8);
        List<InputStream> pieces = new ArrayList<>();
        pieces.add(new ByteArrayInputStream("<mediawiki><logitem>".getBytes(UTF_8)));
        IntStream.range(0, 51).forEach(i -> pieces.add(new ByteArrayInputStream(million)));
        pieces.add(new ByteArrayInputStream("</logitem></mediawiki>".getBytes(UTF_8)));

        assertThat(new PageReader(new SequenceInputStream(Collections.enumeration(pieces)), Set.of(0)).next())
                .isNull();
    }
}
