package io.github.wikigame.cli.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A row's cells by what they stand for, or as much of them as there is and what is wrong.
 *
 * @param place the file and the line
 * @param number counts the rows from 1
 * @param chars the row's length in the file
 * @param named whether a header or keys name the columns
 * @param cells has every column that was found, even if this row leaves it empty
 * @param hasUnused whether there are other columns too
 */
public record Row(
        String place,
        long number,
        int chars,
        boolean named,
        Map<Column, JsonNode> cells,
        boolean hasUnused,
        @Nullable String fault) {

    /** Returns a cell, which may be any JSON value, or else a missing node. */
    public JsonNode value(Column column) {
        return cells.getOrDefault(column, MissingNode.getInstance());
    }

    /** Returns a cell's text without the spaces around it. Null, a list and an object have none. */
    public String text(Column column) {
        return Cells.trimmed(value(column).asText(""));
    }

    /** Returns the texts of a cell that is a list, and otherwise its one text. */
    public List<String> texts(Column column) {
        List<String> texts = new ArrayList<>();
        value(column).forEach(element -> texts.add(Cells.trimmed(element.asText(""))));
        return value(column).isArray() ? texts : List.of(text(column));
    }
}
