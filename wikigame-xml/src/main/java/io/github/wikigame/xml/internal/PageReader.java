package io.github.wikigame.xml.internal;

import static java.util.Objects.requireNonNullElse;
import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.internal.wikitext.SiteTitles;
import java.io.InputStream;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads the pages of one XML document of MediaWiki's export format, and holds two revisions at most. */
final class PageReader {
    static final int MAX_TEXT = 8_000_000;
    private static final int MAX_FIELD = 1024;

    /** A title may have slashes, so the usual paths are tried before the last slash. */
    private static final Pattern BEFORE_TITLE =
            Pattern.compile("(https?://[^/@]+(?=/)(?:.*?[?&]title=|.*?/index\\.php/|.*?/wiki/|[^?]*/))[^?]*[^?/]");

    private final XMLStreamReader xml;
    private final Set<Integer> wanted;
    private final List<SiteTitles.Namespace> namespaces = new ArrayList<>();
    private final StringBuilder characters = new StringBuilder();
    private final String language;
    private String wiki = "";
    private String generator = "";
    private String base = "";
    private boolean atPage;

    /** Reads up to the first page. Only pages of the wanted namespaces will have their text. */
    PageReader(InputStream in, Set<Integer> wanted) throws XMLStreamException {
        this.xml = factory().createXMLStreamReader(in);
        this.wanted = wanted;
        if (!nextChild() || !xml.getLocalName().equals("mediawiki")) {
            throw fault("it does not start with <mediawiki>");
        }
        this.language = requireNonNullElse(xml.getAttributeValue(XMLConstants.XML_NS_URI, "lang"), "");
        atPage = nextPage();
    }

    /** Returns the name of the wiki's database, or else of the site, or else nothing. */
    String wiki() {
        return wiki;
    }

    /** Returns the code of the wiki's language, or nothing. */
    String language() {
        return language;
    }

    /** Returns the software that wrote the document, with its release, or nothing. */
    String generator() {
        return generator;
    }

    /** Returns the title in the address of the wiki's main page, or null if there is none. */
    @Nullable
    String mainPage() {
        try {
            // Fandom's dumps have a slash too many before the host.
            return base.contains("//") ? Titles.clean(base.replace(":///", "://")) : null;
        } catch (InvalidTitleException e) {
            // A wiki may serve its main page at the root of its site.
            return null;
        }
    }

    /** Returns what stands before the title in the address of the main page, or null if it has no host or no title. */
    @Nullable
    String articleBase() {
        Matcher address = BEFORE_TITLE.matcher(base);
        return address.matches() ? address.group(1) : null;
    }

    List<SiteTitles.Namespace> namespaces() {
        return namespaces;
    }

    /** Returns the next page, or null at the document's end. */
    @Nullable
    DumpPage next() throws XMLStreamException {
        if (!atPage) {
            return null;
        }
        DumpPage page = page();
        atPage = nextPage();
        return page;
    }

    private static XMLInputFactory factory() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // These count every &lt; of the document. Without a DTD, no entity can grow.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.maxElementDepth", 100);
        factory.setProperty("jdk.xml.cdataChunkSize", 1 << 16);
        return factory;
    }

    private boolean nextPage() throws XMLStreamException {
        while (nextChild()) {
            switch (xml.getLocalName()) {
                case "page" -> {
                    return true;
                }
                case "siteinfo" -> siteInfo();
                default -> skip();
            }
        }
        // A second document after the first is a fault, and must not be dropped in silence.
        while (xml.hasNext()) {
            xml.next();
        }
        return false;
    }

    private void siteInfo() throws XMLStreamException {
        String siteCase = "first-letter";
        while (nextChild()) {
            switch (xml.getLocalName()) {
                case "sitename", "dbname" -> wiki = field();
                case "generator" -> generator = field();
                case "base" -> base = field();
                case "case" -> siteCase = field();
                case "namespaces" -> {
                    while (nextChild()) {
                        int number = (int) number(attribute("key", ""));
                        boolean firstLetter = attribute("case", siteCase).equals("first-letter");
                        namespaces.add(new SiteTitles.Namespace(number, field(), firstLetter));
                    }
                }
                default -> skip();
            }
        }
    }

    private DumpPage page() throws XMLStreamException {
        String title = "";
        Integer namespace = null;
        String redirect = null;
        DumpPage.Revision newest = DumpPage.Revision.NONE;
        while (nextChild()) {
            switch (xml.getLocalName()) {
                case "title" -> title = field();
                case "ns" -> namespace = (int) number(field());
                case "redirect" -> {
                    redirect = attribute("title", "");
                    skip();
                }
                case "revision" -> {
                    DumpPage.Revision revision = revision(namespace == null || wanted.contains(namespace));
                    newest = revision.isNewerThan(newest) ? revision : newest;
                }
                default -> skip();
            }
        }
        if (namespace == null) {
            throw fault("the page " + Titles.quote(title) + " has no <ns>, as in dumps from before MediaWiki 1.19");
        }
        return new DumpPage(title, namespace, redirect, newest);
    }

    private DumpPage.Revision revision(boolean withText) throws XMLStreamException {
        long id = 0;
        long second = 0;
        boolean wikitext = true;
        String text = "";
        String loss = "missing";
        while (nextChild()) {
            switch (xml.getLocalName()) {
                case "id" -> id = number(field());
                case "timestamp" -> second = second(field());
                case "model" -> wikitext = field().equals("wikitext");
                case "text" -> {
                    // A stub dump gives each text's size, and no text.
                    boolean expected = !attribute("deleted", "").isEmpty()
                            || !attribute("bytes", "0").equals("0");
                    boolean whole = readCharacters(withText ? MAX_TEXT : 0);
                    text = whole ? characters.toString() : "";
                    loss = !whole ? "over 8 million characters long" : expected && text.isEmpty() ? "missing" : null;
                }
                default -> skip();
            }
        }
        return new DumpPage.Revision(second, id, wikitext ? text : "", wikitext ? loss : null);
    }

    /** Moves to the next element inside the present one, or to the present one's end. */
    private boolean nextChild() throws XMLStreamException {
        int event;
        do {
            event = xml.next();
        } while (event != START_ELEMENT && event != END_ELEMENT);
        return event == START_ELEMENT;
    }

    private void skip() throws XMLStreamException {
        readCharacters(0);
    }

    /** Reads to the element's end, and tells whether its characters were within the limit and so are all kept. */
    private boolean readCharacters(int limit) throws XMLStreamException {
        characters.setLength(0);
        long length = 0;
        for (int depth = 1; depth > 0; ) {
            switch (xml.next()) {
                case START_ELEMENT -> depth++;
                case END_ELEMENT -> depth--;
                case CHARACTERS, CDATA -> {
                    length += xml.getTextLength();
                    if (length <= limit) {
                        characters.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
                    }
                }
                default -> {}
            }
        }
        return length <= limit;
    }

    private String field() throws XMLStreamException {
        if (!readCharacters(MAX_FIELD)) {
            throw fault("a <" + xml.getLocalName() + "> has over " + MAX_FIELD + " characters");
        }
        return characters.toString().trim();
    }

    private String attribute(String name, String otherwise) {
        return requireNonNullElse(xml.getAttributeValue(null, name), otherwise);
    }

    private long number(String text) throws XMLStreamException {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw fault(Titles.quote(text) + " is no number");
        }
    }

    private long second(String text) throws XMLStreamException {
        try {
            return OffsetDateTime.parse(text).toEpochSecond();
        } catch (DateTimeParseException e) {
            throw fault(Titles.quote(text) + " is no time");
        }
    }

    private XMLStreamException fault(String what) {
        return new XMLStreamException(what, xml.getLocation());
    }
}
