package io.github.wikigame.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The parameters in a request's address. */
record Query(Map<String, List<String>> values) {
    private static final String CLICK = "click";
    private static final Pattern DIGITS = Pattern.compile("\\d{1,10}");
    private static final int MAX_CLICKS = 5000;
    private static final int MAX_WITH_CLICKS = 300_000;
    private static final int MAX_CHARACTERS = 32_768;
    private static final int MAX_REPEATS = 100;

    static Query of(@Nullable String raw) {
        String text = requireNonNullElse(raw, "");
        if (text.length() > MAX_WITH_CLICKS) {
            throw tooLarge("The parameters may have " + MAX_WITH_CLICKS + " characters, with the clicks.");
        }
        int characters = 0;
        Map<String, List<String>> values = new HashMap<>();
        for (String pair : text.split("&", -1)) {
            String[] sides = pair.split("=", 2);
            characters += sides[0].equals(CLICK) ? 0 : pair.length() + 1;
            if (characters > MAX_CHARACTERS + 1) {
                throw tooLarge("The parameters may have " + MAX_CHARACTERS + " characters.");
            }
            String value = sides.length == 2 ? URLDecoder.decode(sides[1], UTF_8) : "";
            if (!pair.isEmpty()) {
                List<String> given =
                        values.computeIfAbsent(URLDecoder.decode(sides[0], UTF_8), first -> new ArrayList<>());
                if (!value.isBlank()) {
                    given.add(value);
                }
            }
        }
        return new Query(values);
    }

    /** Refuses any other parameter, since a game without a mistyped rule would look like a game with it. */
    void allowOnly(List<String> known) {
        for (String name : values.keySet()) {
            if (!known.contains(name)) {
                String advice = known.stream()
                        .filter(other -> isNear(name, other))
                        .min(Comparator.comparingInt(other -> Math.abs(other.length() - name.length())))
                        .map(other -> "Did you mean \"" + other + "\"?")
                        .orElse(known.isEmpty() ? "It takes none." : "It takes " + String.join(", ", known) + ".");
                throw new IllegalArgumentException("This route has no parameter \"" + name + "\". " + advice);
            }
        }
    }

    /** Another case, other punctuation, or another ending. */
    private static boolean isNear(String typed, String known) {
        String letters = typed.replaceAll("[^A-Za-z]", "");
        int shared = Math.min(letters.length(), known.length());
        return shared > 1 && letters.regionMatches(true, 0, known, 0, shared);
    }

    List<String> all(String name) {
        List<String> all = values.getOrDefault(name, List.of());
        int most = name.equals(CLICK) ? MAX_CLICKS : MAX_REPEATS;
        if (all.size() > most) {
            throw tooLarge("Give at most " + most + " titles as \"" + name + "\".");
        }
        return all;
    }

    Optional<String> optional(String name) {
        List<String> given = all(name);
        if (given.size() > 1 && Set.copyOf(given).size() > 1) {
            throw new IllegalArgumentException("Give only one value as \"" + name + "\".");
        }
        return given.isEmpty() ? Optional.empty() : Optional.of(given.get(0));
    }

    String required(String name) {
        return optional(name).orElseThrow(() -> new IllegalArgumentException("Give a title as \"" + name + "\"."));
    }

    boolean flag(String name) {
        return number(name, 0, 1).orElse(0) == 1;
    }

    Optional<Integer> number(String name, int least, int most) {
        return optional(name).map(text -> {
            if (!DIGITS.matcher(text).matches() || Long.parseLong(text) < least || Long.parseLong(text) > most) {
                throw new IllegalArgumentException(
                        "\"" + name + "\" must be a number from " + least + " to " + most + ".");
            }
            return Integer.valueOf(text);
        });
    }

    static Refusal tooLarge(String limit) {
        return new Refusal(414, "too-large", "The request is too large. " + limit);
    }
}
