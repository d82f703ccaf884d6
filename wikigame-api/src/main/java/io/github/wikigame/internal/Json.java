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
    private final List<Member> members = new ArrayList<>();

    /** Starts an empty object. */
    public Json() {}

    /** Adds a new member: a string, number, boolean, object, map or list of those. A null, or an empty optional, is left out. */
    public Json put(String name, @Nullable Object value) {
        Object present = value instanceof Optional<?> optional ? optional.orElse(null) : value;
        if (value instanceof OptionalInt number) {
            present = number.isPresent() ? number.getAsInt() : null;
        }
        if (value instanceof OptionalLong number) {
            present = number.isPresent() ? number.getAsLong() : null;
        }

        if (present != null) {
            members.add(new Member(name, present));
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
        Map<String, Object> map = new LinkedHashMap<>();
        members.forEach(member -> map.put(member.name, plain(member.value)));
        return Collections.unmodifiableMap(map);
    }

    @Override
    public String toString() {
        return append(this, new StringBuilder(256)).toString();
    }

    private static Json of(Map<?, ?> map) {
        Json object = new Json();
        map.forEach((name, member) -> object.put(name.toString(), member));
        return object;
    }

    private static Object plain(Object value) {
        if (value instanceof Map<?, ?> map) {
            return of(map).toMap();
        }
        if (value instanceof Json object) {
            return object.toMap();
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(Json::plain).toList();
        }
        return value instanceof Number || value instanceof Boolean ? value : textOf(value);
    }

    private static String textOf(Object value) {
        return value instanceof Enum<?> constant
                ? constant.name().toLowerCase(Locale.ROOT).replace('_', '-')
                : value.toString();
    }

    private static StringBuilder append(Object value, StringBuilder text) {
        if (value instanceof Number || value instanceof Boolean) {
            return text.append(value);
        }
        if (value instanceof String string) {
            return appendQuoted(string, text);
        }
        String comma = "";
        if (value instanceof Json object) {
            text.append('{');
            for (Member member : object.members) {
                append(
                        member.value,
                        appendQuoted(member.name, text.append(comma)).append(':'));
                comma = ",";
            }
            return text.append('}');
        }
        if (value instanceof Collection<?> items) {
            text.append('[');
            for (Object item : items) {
                append(item, text.append(comma));
                comma = ",";
            }
            return text.append(']');
        }
        return append(value instanceof Map<?, ?> map ? of(map) : textOf(value), text);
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

    private record Member(String name, Object value) {}
}
