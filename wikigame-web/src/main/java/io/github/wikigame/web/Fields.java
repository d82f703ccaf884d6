package io.github.wikigame.web;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.type.TypeReference;
import io.github.wikigame.WikiGameException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A route's answer, as named values that Jackson writes once. */
record Fields(@JsonValue Map<String, Object> values) {
    private static final Logger LOG = LoggerFactory.getLogger(Fields.class);
    private static final TypeReference<Map<String, Object>> BY_NAME = new TypeReference<>() {};

    Fields() {
        this(new LinkedHashMap<>());
    }

    /** Starts with those of one of the library's results. */
    static Fields of(Object result) {
        return new Fields(Reply.JSON.convertValue(result, BY_NAME));
    }

    /** An answer stands without its review, score or picture, which a deleted page, a failure or a limit can prevent. */
    static <T> Optional<T> ifAvailable(Supplier<T> part) {
        try {
            return Optional.of(part.get());
        } catch (WikiGameException e) {
            LOG.info("A part of an answer is left out: {}", e.getMessage());
            return Optional.empty();
        }
    }

    Fields with(String name, Object value) {
        values.put(name, value);
        return this;
    }

    Fields withIfAvailable(String name, Supplier<Object> part) {
        ifAvailable(part).ifPresent(value -> with(name, value));
        return this;
    }
}
