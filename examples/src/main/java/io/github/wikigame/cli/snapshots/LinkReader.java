package io.github.wikigame.cli.snapshots;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.table.Cells;
import io.github.wikigame.cli.table.Row;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the rows of one list into links or redirects, and notes the signs that it was misread. */
final class LinkReader {
    private static final Pattern ENCODED = Pattern.compile("%\\p{XDigit}{2}|_|#\\S|^https?://");

    private final BiConsumer<String, String> graph;
    private final boolean wikiTitles;
    private @Nullable Row first;
    private boolean firstRecurs;
    private @Nullable String encoded;

    LinkReader(BiConsumer<String, String> graph, boolean wikiTitles) {
        this.graph = graph;
        this.wikiTitles = wikiTitles;
    }

    /** Throws at a bad row, since a graph that lacks a link gives wrong answers without a sign. */
    boolean add(Row row) {
        Subcommand.require(row.fault() == null, row.place() + ": " + row.fault());
        try {
            graph.accept(title(row.first(), row), title(row.second(), row));
        } catch (InvalidTitleException e) {
            throw new IllegalArgumentException(row.place() + ": " + e.getMessage(), e);
        }
        if (first == null) {
            first = row;
        } else if (!firstRecurs) {
            firstRecurs =
                    !Collections.disjoint(List.of(first.first(), first.second()), List.of(row.first(), row.second()));
        }
        return true;
    }

    Optional<String> encodingNote() {
        return Optional.ofNullable(encoded);
    }

    /** A header in unknown words shows as a link that touches no other. */
    Optional<String> headerNote() {
        return Optional.ofNullable(firstRecurs ? null : first)
                .map(row -> row.place() + ": \"" + row.first() + "\" and \"" + row.second()
                        + "\" are in no other row. If they name the columns, give --header.");
    }

    private String title(String cell, Row row) {
        if (wikiTitles) {
            return WikiDataSource.cleanTitle(cell);
        }
        if (encoded == null && ENCODED.matcher(cell).find()) {
            encoded = row.place() + ": \"" + cell
                    + "\" is kept as it is. To decode such titles and drop their sections, give --wiki-titles.";
        }
        return Normalizer.normalize(Cells.trimmed(cell), Normalizer.Form.NFC);
    }
}
