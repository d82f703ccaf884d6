package io.github.wikigame.modelwiki;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** One request's parameters. Each is noted as it is read, so that any that is left over can be refused. */
final class Parameters {
    static final int MAX_ROWS = 500;
    private static final int MAX_VALUES = 50;
    private static final String UNIT_SEPARATOR = "\u001F";

    private final Map<String, String> given = new HashMap<>();
    private final Set<String> used = new HashSet<>(Set.of("maxlag"));

    private final Map<String, Object> limits = Json.object();
    private final int factor;

    /** Takes whether the client has the right {@code apihighlimits}. */
    Parameters(String form, boolean highLimits) {
        factor = highLimits ? 10 : 1;
        for (String pair : form.split("&", -1)) {
            if (!pair.isEmpty()) {
                String[] parts = pair.split("=", 2);
                given.put(
                        URLDecoder.decode(parts[0], UTF_8),
                        parts.length == 2 ? URLDecoder.decode(parts[1], UTF_8) : "");
            }
        }
    }

    boolean has(String name) {
        return text(name, null) != null;
    }

    String text(String name, String fallback) {
        used.add(name);
        return Objects.toString(given.get(name), fallback);
    }

    /** Splits a list. If no values are named as allowed, all are. */
    List<String> values(String name, String fallback, String... allowed) {
        String text = text(name, fallback);
        if (text.isEmpty()) {
            return List.of();
        }
        List<String> values =
                List.of(text.startsWith(UNIT_SEPARATOR) ? text.substring(1).split(UNIT_SEPARATOR) : text.split("\\|"));
        if (values.size() > MAX_VALUES * factor) {
            throw new ApiError("toomanyvalues", name + " takes at most " + MAX_VALUES * factor + " values.");
        }
        if (allowed.length > 0 && !List.of(allowed).containsAll(values)) {
            throw new ApiError("badvalue", "Not modelled: " + name + "=" + text);
        }
        return values;
    }

    int limit(String prefix, int usualMost) {
        int most = usualMost * factor;
        String text = text(prefix + "limit", "10");
        if (text.equals("max")) {
            limits.put(prefix, most);
            return most;
        }
        return Math.max(1, Math.min(most, Integer.parseInt(text)));
    }

    /** Returns what each {@code max} stood for, by the module's prefix where MediaWiki has its name. */
    Map<String, Object> limits() {
        return limits;
    }

    List<Integer> namespaces(String prefix) {
        return values(prefix + "namespace", "").stream()
                .map(Integer::valueOf)
                .sorted()
                .distinct()
                .toList();
    }

    Position position(String prefix) {
        String text = text(prefix + "continue", "0|0");
        if (!text.matches("\\d{1,9}\\|\\d{1,9}")) {
            throw new ApiError("badcontinue", "Invalid " + prefix + "continue.");
        }
        String[] parts = text.split("\\|", -1);
        return new Position(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }

    void refuseUnused() {
        for (String name : given.keySet()) {
            if (!used.contains(name)) {
                throw new ApiError("unknownparameter", "Not modelled, or not in use: " + name);
            }
        }
    }
}
