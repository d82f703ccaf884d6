package io.github.wikigame.modelwiki;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Builds replies as maps and collections, and writes them as JSON. */
final class Json {
    private Json() {}

    /** Takes names and values in turn. */
    static Map<String, Object> object(Object... members) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < members.length; i += 2) {
            object.put((String) members[i], members[i + 1]);
        }
        return object;
    }

    /** Adds an entry to one of an object's lists, unless it is there already. */
    @SuppressWarnings("unchecked")
    static void append(Map<String, Object> object, String list, Object entry) {
        ((Set<Object>) object.computeIfAbsent(list, name -> new LinkedHashSet<>())).add(entry);
    }

    static String write(Object value) {
        return write(new StringBuilder(), value).toString();
    }

    private static StringBuilder write(StringBuilder out, Object value) {
        String comma = "";
        if (value instanceof Map<?, ?> object) {
            out.append('{');
            for (Map.Entry<?, ?> member : object.entrySet()) {
                write(out.append(comma), member.getKey()).append(':');
                write(out, member.getValue());
                comma = ",";
            }
            return out.append('}');
        }
        if (value instanceof Collection<?> list) {
            out.append('[');
            for (Object entry : list) {
                write(out.append(comma), entry);
                comma = ",";
            }
            return out.append(']');
        }
        return value instanceof String text ? quote(out, text) : out.append(value);
    }

    private static StringBuilder quote(StringBuilder out, String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\') {
                out.append(String.format("\\u%04x", (int) c));
            } else {
                out.append(c);
            }
        }
        return out.append('"');
    }
}
