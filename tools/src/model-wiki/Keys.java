import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

/** A title's key is its namespace as one char and then a char for each byte, so keys sort as the database's titles do. */
final class Keys {
    private static final int TALK = 1;
    private static final String TALK_PREFIX = "Talk:";

    private Keys() {}

    static String of(int namespace, String storedBytes) {
        return (char) namespace + storedBytes;
    }

    /** Normalises a title, or returns null if it is invalid. */
    static String parse(String title) {
        String text = title.replaceAll("#.*", "").replaceAll("[ _]+", " ").strip();
        boolean talk = text.regionMatches(true, 0, TALK_PREFIX, 0, TALK_PREFIX.length());
        text = text.substring(talk ? TALK_PREFIX.length() : 0).strip();
        if (text.isEmpty() || text.matches(".*[<>\\[\\]{}|].*")) {
            return null;
        }
        text = Character.toTitleCase(text.charAt(0)) + text.substring(1).replace(' ', '_');
        return of(talk ? TALK : 0, new String(text.getBytes(UTF_8), ISO_8859_1));
    }

    static int namespace(String key) {
        return key.charAt(0);
    }

    static String title(String key) {
        String text = new String(key.substring(1).getBytes(ISO_8859_1), UTF_8).replace('_', ' ');
        return namespace(key) == TALK ? TALK_PREFIX + text : text;
    }
}
