package io.github.wikigame.xml.internal;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/** The target of tools/fuzz. Any exception that gets out is a finding. */
public final class XmlFuzzer {
    private XmlFuzzer() {}

    /** Jazzer calls this. */
    public static void fuzzerTestOneInput(byte[] dump) {
        try {
            pagesIn(dump);
        } catch (XMLStreamException expected) {
            // The import reports this as a damaged file.
        }
    }

    static List<DumpPage> pagesIn(byte[] dump) throws XMLStreamException {
        PageReader reader = new PageReader(new ByteArrayInputStream(dump), Set.of(0));
        List<DumpPage> pages = new ArrayList<>();
        for (DumpPage page; (page = reader.next()) != null; ) {
            pages.add(page);
        }
        return pages;
    }
}
