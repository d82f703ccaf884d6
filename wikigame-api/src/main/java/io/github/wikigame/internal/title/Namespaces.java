package io.github.wikigame.internal.title;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.internal.Checks;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The namespaces that hold articles, for sources whose tables know a namespace only by its number. */
public final class Namespaces {
    /** Namespace 0 alone, as on Wikipedia. */
    public static final Namespaces MAIN = new Namespaces(Map.of(0, ""));

    private final Map<Integer, String> prefixes = new TreeMap<>();

    /** Takes the name of each namespace by its number. The main namespace's name is empty. */
    public Namespaces(Map<Integer, String> names) {
        Checks.that(!names.isEmpty(), "Name at least one article namespace");
        names.forEach((number, name) -> {
            Checks.notNegative(number, "a namespace's number");
            Checks.that((number == 0) == name.isEmpty(), "Namespace 0, and no other, has the empty name");
            prefixes.put(number, name.isEmpty() ? "" : name.replace('_', ' ') + ":");
        });
    }

    /** Returns the name of each by its number, with spaces. */
    public Map<Integer, String> names() {
        Map<Integer, String> names = new TreeMap<>();
        prefixes.forEach((number, prefix) -> names.put(number, prefix.replaceFirst(":$", "")));
        return names;
    }

    /** Lists the numbers, ascending. */
    public List<Integer> numbers() {
        return List.copyOf(prefixes.keySet());
    }

    /** Returns what stands before the titles of a namespace, or null if it holds no articles. */
    public @Nullable String prefix(int number) {
        return prefixes.get(number);
    }

    /** Returns the title that people see for a title as the tables store it. */
    public String title(int number, String stored) {
        return requireNonNull(prefix(number)) + stored.replace('_', ' ');
    }

    /** Returns the namespace that a title is in. */
    public int numberOf(String title) {
        for (Map.Entry<Integer, String> entry : prefixes.entrySet()) {
            if (entry.getKey() != 0 && title.startsWith(entry.getValue())) {
                return entry.getKey();
            }
        }
        return 0;
    }

    /** Returns the prefix that a typed text starts with in any case, or nothing. */
    public String prefixOf(String typed) {
        return prefixes.values().stream()
                .filter(prefix -> !prefix.isEmpty() && typed.regionMatches(true, 0, prefix, 0, prefix.length()))
                .findFirst()
                .orElse("");
    }

    /** Returns a title as the tables store it. */
    public String stored(String title) {
        return title.substring(prefixes.getOrDefault(numberOf(title), "").length())
                .replace(' ', '_');
    }
}
