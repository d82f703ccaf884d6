package io.github.wikigame.internal.wikitext;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.internal.title.Capitals;
import java.net.URLDecoder;
import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns a link's target into the title that it names on one wiki. Dumps do not tell whether a wiki has relative
 * subpages or script variants, so it knows neither. Immutable.
 */
public final class SiteTitles {
    private static final int FILE = 6;
    private static final int CATEGORY = 14;
    private static final int LONGEST_TARGET = 4096;
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");
    private static final Pattern ADDRESS = Pattern.compile("(?i) *+(?:https?:)?//");

    private final Map<String, Namespace> byName = new HashMap<>();
    private final Namespace main;
    private final Capitals capitals;

    /** Takes the wiki's namespaces. Without a main one, titles there start with a capital. */
    public SiteTitles(Collection<Namespace> namespaces) {
        this(namespaces, Map.of(), Capitals.SIMPLE);
    }

    /** Takes other names for the namespaces too, each with its number. The API tells them, and dumps do not. */
    public SiteTitles(Collection<Namespace> namespaces, Map<String, Integer> aliases, Capitals capitals) {
        this.capitals = capitals;
        aliases.forEach((alias, number) -> namespaces.stream()
                .filter(namespace -> namespace.number() == number)
                .forEach(namespace -> byName.put(alias.toLowerCase(Locale.ROOT), namespace)));
        namespaces.forEach(namespace -> byName.put(namespace.name().toLowerCase(Locale.ROOT), namespace));
        this.main = requireNonNullElse(byName.remove(""), new Namespace(0, "", true));
    }

    /** Returns the wiki's rule for first letters. */
    public Capitals capitals() {
        return capitals;
    }

    /** Returns the title of the page that a redirect or a link after a colon names, or null if it names none. */
    public @Nullable String pageNamed(String target) {
        return titleOf(target.stripLeading().startsWith(":") ? target : ":" + target);
    }

    /** Returns the title, or null if the brackets make no link to a page: a section of this one, an image, a category. */
    @Nullable
    String titleOf(String target) {
        if (target.length() > LONGEST_TARGET
                || (target.contains("//") && ADDRESS.matcher(target).lookingAt())) {
            return null;
        }
        String decoded = Entities.decode(
                target.indexOf('%') < 0 ? target : ESCAPES.matcher(target).replaceAll(SiteTitles::unescaped));
        int section = decoded.indexOf('#');
        String title = spaced(
                Normalizer.normalize(section < 0 ? decoded : decoded.substring(0, section), Normalizer.Form.NFC));
        boolean forced = title.startsWith(":");
        title = forced ? title.substring(1).stripLeading() : title;
        Namespace namespace = namespaceOf(title);
        String name = namespace.number() == 0
                ? title
                : title.substring(title.indexOf(':') + 1).stripLeading();
        if (name.isEmpty()
                || !name.chars().allMatch(c -> WikiLink.isLegal((char) c))
                || (!forced && (namespace.number() == FILE || namespace.number() == CATEGORY))) {
            return null;
        }
        String cased = namespace.firstLetter() ? capitals.apply(name) : name;
        return namespace.number() == 0 ? cased : namespace.name() + ":" + cased;
    }

    Namespace namespaceOf(String title) {
        int colon = title.indexOf(':');
        return colon < 0
                ? main
                : byName.getOrDefault(title.substring(0, colon).stripTrailing().toLowerCase(Locale.ROOT), main);
    }

    private static String unescaped(MatchResult escapes) {
        return Matcher.quoteReplacement(URLDecoder.decode(escapes.group(), UTF_8));
    }

    /** Drops direction marks, and makes each run of spaces or underscores inside the title one space. */
    private static String spaced(String text) {
        StringBuilder title = new StringBuilder(text.length());
        boolean gap = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '_' || Character.isSpaceChar(c) || c == '\u180E') {
                gap = !title.isEmpty();
            } else if (c != '\u200E' && c != '\u200F' && (c < '\u202A' || c > '\u202E')) {
                (gap ? title.append(' ') : title).append(c);
                gap = false;
            }
        }
        return title.toString();
    }

    /**
     * A namespace, as a wiki's site information gives it.
     *
     * @param name in the wiki's language, and empty for the main one
     * @param firstLetter whether its titles start with a capital
     */
    public record Namespace(int number, String name, boolean firstLetter) {}
}
