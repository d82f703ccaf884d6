package io.github.wikigame.internal;

import io.github.wikigame.Cost;
import io.github.wikigame.Provenance;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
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
        return append(members, new StringBuilder()).toString();
    }

    private static Object plain(Object value) {
        if (value instanceof String || value instanceof Number || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Json object) {
            return object.toMap();
        }
        if (value instanceof Map<?, ?> map) {
            Json object = new Json();
            map.forEach((name, member) -> object.put(name.toString(), member));
            return object.toMap();
        }
        if (value instanceof Collection<?> items) {
            List<Object> plain = new ArrayList<>(items.size());
            items.forEach(item -> plain.add(plain(item)));
            return plain;
        }
        if (value instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
        return value.toString();
    }

    private static StringBuilder append(Object plain, StringBuilder text) {
        String comma = "";
        if (plain instanceof Map<?, ?> object) {
            text.append('{');
            for (Map.Entry<?, ?> member : object.entrySet()) {
                append(
                        member.getValue(),
                        append(member.getKey(), text.append(comma)).append(':'));
                comma = ",";
            }
            return text.append('}');
        }
        if (plain instanceof Collection<?> items) {
            text.append('[');
            for (Object item : items) {
                append(item, text.append(comma));
                comma = ",";
            }
            return text.append(']');
        }
        return plain instanceof String string ? appendQuoted(string, text) : text.append(plain);
    }

    private static StringBuilder appendQuoted(String string, StringBuilder text) {
        text.append('"');
        int copied = 0;
        for (int at = 0, c; at < string.length(); at += Character.charCount(c)) {
            c = string.codePointAt(at);
            boolean isUnsafe = Character.isISOControl(c)
                    || c == '<'
                    || c == 0x2028
                    || c == 0x2029
                    || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE);
            if (isUnsafe || c == '"' || c == '\\') {
                text.append(string, copied, at)
                        .append('\\')
                        .append(isUnsafe ? "u" + HexFormat.of().toHexDigits((char) c) : Character.toString(c));
                copied = at + 1;
            }
        }
        return text.append(copied == 0 ? string : string.substring(copied)).append('"');
    }
}
