package io.github.wikigame.internal;

import static java.util.stream.Collectors.joining;

import io.github.wikigame.Cost;
import io.github.wikigame.Provenance;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One JSON object, as plain values for Jackson or as text that is safe inside a page's script too. */
public final class Json {
    private final Map<String, Object> members = new LinkedHashMap<>();

    /** Starts an empty object. */
    public Json() {}

    /** Adds a string, number, boolean, object, map or list of those. A null, or an empty optional, is left out. */
    public Json put(String name, @Nullable Object value) {
        Object present = value instanceof Optional<?> optional ? optional.orElse(null) : value;
        if (value instanceof OptionalInt number) {
            present = number.isPresent() ? number.getAsInt() : null;
        }
        if (value instanceof OptionalLong number) {
            present = number.isPresent() ? number.getAsLong() : null;
        }
        if (present != null) {
            members.put(name, plain(present));
        }
        return this;
    }

    /** Starts the object for the result of a game. */
    public static Json outcome(String word) {
        return new Json().put("outcome", word);
    }

    /** Returns the object for a cost. */
    public static Json of(Cost cost) {
        return new Json()
                .put("sourceCalls", cost.sourceCalls())
                .put("pagesSeen", cost.pagesSeen())
                .put("millis", cost.time().toMillis());
    }

    /** Adds what every result ends with. */
    public Json with(Provenance provenance, Cost cost) {
        return with(provenance).put("cost", of(cost));
    }

    /** Adds the members of a provenance. */
    public Json with(Provenance provenance) {
        return put("freshness", provenance.freshness())
                .put("snapshotDate", provenance.snapshotTime().map(time -> LocalDate.ofInstant(time, ZoneOffset.UTC)))
                .put("snapshotTime", provenance.snapshotTime())
                .put("fromFallback", provenance.fromFallback());
    }

    /** Returns the members in order. Each is a string, a number, a boolean, or a list or map of those. */
    public Map<String, Object> toMap() {
        return Collections.unmodifiableMap(members);
    }

    @Override
    public String toString() {
        return text(members);
    }

    private static Object plain(Object value) {
        if (value instanceof Json object) {
            return object.toMap();
        }
        if (value instanceof Map<?, ?> map) {
            Json object = new Json();
            map.forEach((name, member) -> object.put(name.toString(), member));
            return object.toMap();
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(Json::plain).toList();
        }
        if (value instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
        return value instanceof Number || value instanceof Boolean ? value : value.toString();
    }

    private static String text(Object plain) {
        if (plain instanceof Map<?, ?> object) {
            return object.entrySet().stream()
                    .map(member -> text(member.getKey()) + ":" + text(member.getValue()))
                    .collect(joining(",", "{", "}"));
        }
        if (plain instanceof Collection<?> items) {
            return items.stream().map(Json::text).collect(joining(",", "[", "]"));
        }
        return plain instanceof String string ? quoted(string) : plain.toString();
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
