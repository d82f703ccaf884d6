package io.github.wikigame.cli.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a file before it is read. Null, or no columns, leaves the matter to the file.
 *
 * @param columns by name, or by number from 1
 */
public record Layout(
        Shape shape, @Nullable String delimiter, @Nullable Boolean header, List<String> columns) {
    /** A column that is asked for by name implies a header. */
    boolean saysHeader() {
        return header == null ? !columns.stream().allMatch(Columns::isNumber) : header;
    }
}
