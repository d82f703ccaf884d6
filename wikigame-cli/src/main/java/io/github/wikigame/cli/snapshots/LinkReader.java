package io.github.wikigame.cli.snapshots;

import static io.github.wikigame.cli.table.Column.END;
import static io.github.wikigame.cli.table.Column.START;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.cli.table.Row;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the rows of one list into links or redirects, and notes the signs that it was misread. */
final class LinkReader {
    private static final Pattern ENCODED = Pattern.compile("%\\p{XDigit}{2}|_|#\\S|^https?://");
    private static final String ADJACENCY = "If each row is a page and then all its links, give --adjacency.";

    private final BiConsumer<String, String> graph;
    private final @Nullable Consumer<String> pages;
    private final boolean wikiTitles;
    private @Nullable Row first;
    private boolean firstRecurs;
    private @Nullable String encoded;
    private long links;

    /** With somewhere to put {@code pages}, each row is a page and all its links. */
    LinkReader(BiConsumer<String, String> graph, @Nullable Consumer<String> pages, boolean wikiTitles) {
        this.graph = graph;
        this.pages = pages;
        this.wikiTitles = wikiTitles;
    }

    /** Throws at a bad row, since a graph that lacks a link gives wrong answers without a sign. */
    boolean add(Row row) {
        if (row.fault() != null) {
            boolean mayBeRagged = pages == null && !row.text(START).isEmpty();
            throw new IllegalArgumentException(row.place() + ": " + row.fault() + (mayBeRagged ? " " + ADJACENCY : ""));
        }
        List<String> ends = row.texts(END);
        try {
            String from = title(row.text(START), row);
            if (pages != null) {
                pages.accept(from);
            }
            ends.forEach(to -> graph.accept(from, title(to, row)));
            links += ends.size();
        } catch (InvalidTitleException e) {
            throw new IllegalArgumentException(row.place() + ": " + e.getMessage(), e);
        }
        if (first == null) {
            first = row;
        } else if (!firstRecurs) {
            firstRecurs = titlesOf(row).anyMatch(titlesOf(first).limit(2).toList()::contains);
        }
        return true;
    }

    long links() {
        return links;
    }

    Optional<String> encodingNote() {
        return Optional.ofNullable(encoded);
    }

    /** A header in unknown words shows as a link that touches no other. */
    Optional<String> headerNote() {
        return Optional.ofNullable(firstRecurs ? null : first)
                .filter(row -> !row.named())
                .map(row -> row.place() + ": no other row has "
                        + titlesOf(row).limit(2).toList()
                        + ". If these name the columns, give --header. If this is a heading, remove it.");
    }

    private static Stream<String> titlesOf(Row row) {
        return Stream.concat(Stream.of(row.text(START)), row.texts(END).stream());
    }

    private String title(String cell, Row row) {
        if (wikiTitles) {
            return WikiDataSource.cleanTitle(cell);
        }
        if (encoded == null && ENCODED.matcher(cell).find()) {
            encoded = row.place() + ": \"" + cell
                    + "\" is kept as it is. To decode such titles and drop their sections, give --wiki-titles.";
        }
        return Normalizer.normalize(cell, Normalizer.Form.NFC);
    }
}
