package io.github.wikigame.cli.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about a table. Null, or no columns, leaves the matter to the file.
 *
 * @param columns by name, or by number from 1
 * @param ragged whether a row ends in a list of any length
 */
public record Layout(
        @Nullable Character delimiter, @Nullable Boolean header, List<String> columns, boolean ragged) {
    /** All of a page's links fit in this, since MediaWiki holds no longer text. */
    private static final int MAX_RAGGED_CHARS = 1 << 21;

    /** The delimiters that the file may use, the likeliest first. */
    List<Character> delimiters() {
        return delimiter == null ? List.of('\t', ',', ';') : List.of(delimiter);
    }

    int maxChars() {
        return ragged ? MAX_RAGGED_CHARS : Lines.MAX_CHARS;
    }

    /** A column that is asked for by name implies a header. */
    boolean saysHeader() {
        return header == null ? !columns.stream().allMatch(Columns::isNumber) : header;
    }
}
