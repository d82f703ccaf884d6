package io.github.wikigame.internal.crawl;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Titles with their namespace's number in place of its name, as in <code>{10}:Infobox</code>. A database does not know the
 * names, so this is the one form that it shares with the API. No real title has braces.
 */
public final class NumberedTitles {
    private static final Pattern PREFIX = Pattern.compile("\\{(\\d+)}(?=:)");

    private NumberedTitles() {}

    /** Returns what stands for a namespace's name. */
    public static String nameOf(int namespace) {
        return namespace == 0 ? "" : "{" + namespace + "}";
    }

    /** Replaces the name of a title's namespace by its number. */
    public static String of(int namespace, String title) {
        return namespace == 0 ? title : nameOf(namespace) + title.substring(title.indexOf(':'));
    }

    /** Returns the number that a title starts with, or else 0. */
    public static int namespaceOf(String numbered) {
        Matcher prefix = PREFIX.matcher(numbered);
        return prefix.lookingAt() ? Integer.parseInt(prefix.group(1)) : 0;
    }

    /** Replaces the number by the namespace's name, if that is among the names. */
    public static String named(String numbered, Map<Integer, String> names) {
        int namespace = namespaceOf(numbered);
        String number = nameOf(namespace);
        return names.getOrDefault(namespace, number) + numbered.substring(number.length());
    }
}
