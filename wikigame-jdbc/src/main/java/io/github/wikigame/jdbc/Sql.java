package io.github.wikigame.jdbc;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A statement's text and the values of its parameters, built together so that no title can get into the text. */
final class Sql {
    private final StringBuilder text;
    private final List<String> values = new ArrayList<>();

    /** Starts with a fragment, as {@link #add} takes one. */
    Sql(String fragment) {
        this.text = new StringBuilder(fragment);
    }

    /** Adds SQL that holds nothing from a player or a wiki. */
    Sql add(String fragment) {
        text.append(fragment);
        return this;
    }

    /** Adds a comma-separated parameter for each value, as an expression with one question mark. */
    Sql bind(String parameter, List<String> more) {
        values.addAll(more);
        return add(String.join(", ", Collections.nCopies(more.size(), parameter)));
    }

    String text() {
        return text.toString();
    }

    List<String> values() {
        return values;
    }
}
