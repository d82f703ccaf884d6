package io.github.wikigame.xml.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    /** The limits are lowered here, since passing the default of 50 million takes many seconds. */
    @ParameterizedTest
    @ValueSource(strings = {"jdk.xml.totalEntitySizeLimit", "jdk.xml.maxGeneralEntitySizeLimit"})
    void readsMoreEscapesThanTheJdkAllows(String limit) throws Exception {
        byte[] dump = ("<mediawiki><logitem>" + "&lt;".repeat(2000) + "</logitem></mediawiki>").getBytes(UTF_8);
        System.setProperty(limit, "1000");
        try {
            XMLStreamReader plain =
                    XMLInputFactory.newDefaultFactory().createXMLStreamReader(new ByteArrayInputStream(dump));
            plain.nextTag();
            plain.nextTag();

            assertThatThrownBy(plain::getElementText).hasMessageContaining("limit");
            assertThat(XmlFuzzer.pagesIn(dump)).isEmpty();
        } finally {
            System.clearProperty(limit);
        }
    }
}
