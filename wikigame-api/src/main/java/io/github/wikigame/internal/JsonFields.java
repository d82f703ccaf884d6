package io.github.wikigame.internal;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a JSON object that is given as plain values. It refuses an unknown field and a wrong type. A null counts as absent. */
public final class JsonFields {
    private final String what;
    private final Map<?, ?> object;

    /** Takes what to call the object in a message, and the names of all the fields that it may have. */
    public JsonFields(String what, Map<?, ?> object, String... names) {
        this.what = what;
        this.object = object;
        List<String> known = List.of(names);
        for (Object name : object.keySet()) {
            if (!known.contains(name.toString())) {
                throw new IllegalArgumentException(
                        "Unknown field \"" + name + "\" in " + what + ". The fields are " + known);
            }
        }
    }

    /** Returns a string, if the field is there. */
    public Optional<String> text(String name) {
        return value(name, String.class, "a string");
    }

    /** Returns a string that must be there. */
    public String requiredText(String name) {
        return text(name).orElseThrow(() -> mustBe(name, "given"));
    }

    /** Returns a boolean, which is false if absent. */
    public boolean isTrue(String name) {
        return value(name, Boolean.class, "true or false").orElse(false);
    }

    /** Returns a whole number of 32 bits, if the field is there. */
    public Optional<Integer> integer(String name) {
        return number(name, BigDecimal::intValueExact, "a whole number up to " + Integer.MAX_VALUE);
    }

    /** Returns a whole number of 64 bits, if the field is there. */
    public Optional<Long> longInteger(String name) {
        return number(name, BigDecimal::longValueExact, "a whole number up to " + Long.MAX_VALUE);
    }

    /** Returns an object, which is empty if absent. */
    public Map<?, ?> object(String name) {
        return value(name, Map.class, "an object").<Map<?, ?>>map(map -> map).orElse(Map.of());
    }

    /** Returns a list of strings, which is empty if absent. */
    public List<String> texts(String name) {
        return list(name, String.class, "a list of strings");
    }

    /** Returns a list of objects, which is empty if absent. */
    public List<Map<?, ?>> objects(String name) {
        return list(name, Map.class, "a list of objects").stream()
                .<Map<?, ?>>map(map -> map)
                .toList();
    }

    private <T> Optional<T> number(String name, Function<BigDecimal, T> exact, String expected) {
        try {
            return value(name, Number.class, expected).map(number -> exact.apply(new BigDecimal(number.toString())));
        } catch (ArithmeticException | NumberFormatException e) {
            throw mustBe(name, expected);
        }
    }

    private <T> List<T> list(String name, Class<T> type, String expected) {
        List<?> items = value(name, List.class, expected).orElse(List.of());
        return items.stream().map(item -> cast(item, type, name, expected)).toList();
    }

    private <T> Optional<T> value(String name, Class<T> type, String expected) {
        return Optional.ofNullable(object.get(name)).map(value -> cast(value, type, name, expected));
    }

    private <T> T cast(@Nullable Object value, Class<T> type, String name, String expected) {
        if (value == null || !type.isInstance(value)) {
            throw mustBe(name, expected);
        }
        return type.cast(value);
    }

    private IllegalArgumentException mustBe(String name, String expected) {
        return new IllegalArgumentException("\"" + name + "\" in " + what + " must be " + expected);
    }
}
