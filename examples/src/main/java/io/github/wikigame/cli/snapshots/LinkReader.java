package io.github.wikigame.cli.snapshots;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.cli.table.Cells;
import io.github.wikigame.cli.table.Row;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the rows of one list into links or redirects, and notes the signs that it was misread. */
final class LinkReader {
    private static final Pattern ENCODED = Pattern.compile("%\\p{XDigit}{2}|_|#\\S|^https?://");
    private static final String ADJACENCY = "If each row is a page and then all its links, give --adjacency.";
    private static final int TITLES_REMEMBERED = 1000;

    private final BiConsumer<String, String> graph;
    private final @Nullable Consumer<String> pages;
    private final boolean wikiTitles;
    private final Set<String> earlyTitles = new HashSet<>();
    private @Nullable Row first;
    private boolean firstRecurs;
    private @Nullable String encoded;
    private @Nullable Row firstWide;
    private boolean looksRagged;
    private long links;

    /** With somewhere to put {@code pages}, each row is a page and all its links. */
    LinkReader(BiConsumer<String, String> graph, @Nullable Consumer<String> pages, boolean wikiTitles) {
        this.graph = graph;
        this.pages = pages;
        this.wikiTitles = wikiTitles;
    }

    /** Throws at a bad row, since a graph that lacks a link gives wrong answers without a sign. */
    boolean add(Row row) {
        if (pages == null) {
            watchWidth(row);
        }
        if (row.fault() != null) {
            boolean mayBeRagged = pages == null
                    && !row.first().isEmpty()
                    && (firstWide != null || row.second().isEmpty());
            throw new IllegalArgumentException(row.place() + ": " + row.fault() + (mayBeRagged ? " " + ADJACENCY : ""));
        }
        List<String> titles = titlesOf(row);
        try {
            String from = title(row.first(), row);
            if (pages != null) {
                pages.accept(from);
            }
            titles.subList(1, titles.size()).forEach(to -> graph.accept(from, title(to, row)));
            links += titles.size() - 1;
        } catch (InvalidTitleException e) {
            throw new IllegalArgumentException(row.place() + ": " + e.getMessage(), e);
        }
        if (first == null) {
            first = row;
        } else if (!firstRecurs) {
            firstRecurs = titles.contains(first.first()) || titles.contains(first.second());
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
                .map(row -> row.place() + ": \"" + row.first()
                        + (row.second().isEmpty()
                                ? "\" is in no other row. If it is a title above the table, remove it."
                                : "\" and \"" + row.second()
                                        + "\" are in no other row. If they name the columns, give --header."));
    }

    Optional<String> adjacencyNote() {
        return Optional.ofNullable(looksRagged ? firstWide : null)
                .map(row ->
                        row.place() + ": \"" + row.rest().get(0) + "\" and any later cells are left out. " + ADJACENCY);
    }

    private List<String> titlesOf(Row row) {
        if (pages == null) {
            return List.of(row.first(), row.second());
        }
        return Stream.concat(Stream.of(row.first(), row.second()), row.rest().stream())
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** Further cells look like links if rows differ in how many they have, or if one is a title elsewhere. */
    private void watchWidth(Row row) {
        if (earlyTitles.size() < TITLES_REMEMBERED) {
            earlyTitles.addAll(titlesOf(row));
        }
        if (firstWide == null && !row.rest().isEmpty()) {
            firstWide = row;
        }
        if (firstWide != null && first != null && !looksRagged) {
            looksRagged = row.rest().size() != first.rest().size()
                    || row.rest().stream().anyMatch(earlyTitles::contains)
                    || firstWide.rest().contains(row.first());
        }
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
