package io.github.wikigame.snapshot.internal.dump;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.title.Namespaces;
import io.github.wikigame.snapshot.internal.build.TitleTable;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import java.util.Arrays;

/** The title in a row's second and third cells, as people see it: with its namespace's name, and with spaces. For one thread. */
final class TitleCell {
    private final long[] numbers;
    private final byte[][] prefixes;
    private final byte[] bytes = new byte[TitleIndex.MAX_BYTES];
    private int namespace;
    private int length;

    TitleCell(Namespaces namespaces) {
        this.numbers = namespaces.numbers().stream().mapToLong(number -> number).toArray();
        this.prefixes = namespaces.numbers().stream()
                .map(number -> namespaces.title(number, "").getBytes(UTF_8))
                .toArray(byte[][]::new);
    }

    TitleCell read(RowBatch rows, int row) {
        namespace = Arrays.binarySearch(numbers, rows.number(row, 1));
        length = 0;
        int stored = rows.textLength(row, 2);
        if (namespace >= 0 && stored > 0 && prefixes[namespace].length + stored <= bytes.length) {
            int start = prefixes[namespace].length;
            System.arraycopy(prefixes[namespace], 0, bytes, 0, start);
            rows.space(row, 2);
            System.arraycopy(rows.text(), rows.textStart(row, 2), bytes, start, stored);
            length = start + stored;
        }
        return this;
    }

    boolean isInArticleSpace() {
        return namespace >= 0;
    }

    /** Returns -1 if no article can have the title, or none has. */
    int findIn(TitleTable titles) {
        return length == 0 ? -1 : titles.find(bytes, 0, length);
    }

    /** Returns -1 if no article can have the title. */
    int addTo(TitleTable titles) {
        return length == 0 ? -1 : titles.add(bytes, 0, length);
    }
}
