package io.github.wikigame.cli.table;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A row of a table or an object of JSON, before anything is known of what its columns mean.
 *
 * @param place the file and the line
 * @param names the header's cells or the object's keys, if there are any
 * @param values none if the row could not be read at all
 */
record Entry(
        String place,
        List<String> names,
        List<JsonNode> values,
        @Nullable String fault) {
    static Entry unread(String place, String fault) {
        return new Entry(place, List.of(), List.of(), fault);
    }

    /** Returns a column's text, which is empty if the row has none there. */
    String text(int column) {
        return column < values.size() ? values.get(column).asText("") : "";
    }

    /** Returns the texts from a column to the end of the row that are not blank. */
    List<String> textsFrom(int column) {
        return IntStream.range(column, values.size())
                .mapToObj(this::text)
                .filter(text -> !Cells.trimmed(text).isEmpty())
                .toList();
    }
}
