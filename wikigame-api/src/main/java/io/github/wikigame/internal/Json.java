package io.github.wikigame.internal;

import static java.util.stream.Collectors.joining;

import io.github.wikigame.Cost;
import io.github.wikigame.Provenance;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes one JSON object, safe to put inside a page's script too. */
public final class Json {
    private final StringJoiner members = new StringJoiner(",", "{", "}");

    /** Starts an empty object. */
    public Json() {}

    /** Adds a string, number, boolean, object or list of those. A null, or an empty optional, is left out. */
    public Json put(String name, @Nullable Object value) {
        Object present = value instanceof Optional<?> optional ? optional.orElse(null) : value;
        if (value instanceof OptionalInt number) {
            present = number.isPresent() ? number.getAsInt() : null;
        }
        if (present != null) {
            members.add(quoted(name) + ":" + text(present));
        }
        return this;
    }

    /** Starts the object for the result of a game. */
    public static Json outcome(String word) {
        return new Json().put("outcome", word);
    }

    /** Adds what every result ends with. */
    public Json with(Provenance provenance, Cost cost) {
        return put("freshness", provenance.freshness())
                .put("snapshotDate", provenance.snapshotDate())
                .put("snapshotTime", provenance.snapshotTime())
                .put("fromFallback", provenance.fromFallback())
                .put(
                        "cost",
                        new Json()
                                .put("sourceCalls", cost.sourceCalls())
                                .put("pagesSeen", cost.pagesSeen())
                                .put("millis", cost.time().toMillis()));
    }

    @Override
    public String toString() {
        return members.toString();
    }

    private static String text(Object value) {
        if (value instanceof Collection<?> items) {
            return items.stream().map(Json::text).collect(joining(",", "[", "]"));
        }
        if (value instanceof Enum<?> constant) {
            return quoted(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        }
        return value instanceof Number || value instanceof Boolean || value instanceof Json
                ? value.toString()
                : quoted(value.toString());
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            if (c == '"' || c == '\\') {
                quoted.append('\\').appendCodePoint(c);
            } else if (Character.isISOControl(c)
                    || c == '<'
                    || c == 0x2028
                    || c == 0x2029
                    || Character.getType(c) == Character.SURROGATE) {
                quoted.append(String.format(Locale.ROOT, "\\u%04x", c));
            } else {
                quoted.appendCodePoint(c);
            }
        });
        return quoted.append('"').toString();
    }
}
