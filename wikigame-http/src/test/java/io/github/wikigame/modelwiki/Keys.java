package io.github.wikigame.modelwiki;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;

/** A title's key is its namespace as one char and then a char for each byte, so keys sort as the database's titles do. */
final class Keys {
    static final int TALK = 1;
    static final int HELP = 12;
    static final String OTHER_WIKI = "wiktionary";

    /** Titles on the other wiki are kept as a namespace that no page is in. */
    private static final int INTERWIKI = 999;

    private static final Map<Integer, String> PREFIXES =
            Map.of(TALK, "Talk:", HELP, "Help:", INTERWIKI, OTHER_WIKI + ":");

    private Keys() {}

    static String of(int namespace, String storedBytes) {
        return (char) namespace + storedBytes;
    }

    /** Normalises a title, or returns null if it is invalid. */
    static String parse(String title) {
        String text = title.replaceAll("#.*", "").replaceAll("[ _]+", " ").strip();
        int namespace = namespaceOfTitle(text);
        text = text.substring(prefix(namespace).length()).strip();
        if (text.isEmpty() || text.matches(".*[<>\\[\\]{}|].*")) {
            return null;
        }
        text = Character.toTitleCase(text.charAt(0)) + text.substring(1).replace(' ', '_');
        return of(namespace, new String(text.getBytes(UTF_8), ISO_8859_1));
    }

    static int namespace(String key) {
        return key.charAt(0);
    }

    static String title(String key) {
        String text = new String(key.substring(1).getBytes(ISO_8859_1), UTF_8).replace('_', ' ');
        return prefix(namespace(key)) + text;
    }

    static boolean isInterwiki(String key) {
        return namespace(key) == INTERWIKI;
    }

    private static int namespaceOfTitle(String title) {
        return PREFIXES.keySet().stream()
                .filter(namespace -> title.regionMatches(
                        true, 0, prefix(namespace), 0, prefix(namespace).length()))
                .findAny()
                .orElse(0);
    }

    private static String prefix(int namespace) {
        return PREFIXES.getOrDefault(namespace, "");
    }
}
