package io.github.wikigame.snapshot.internal.dump;

import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import java.util.Arrays;

/** A batch of a dump's rows, with only the columns that were asked for. A text cell is its place in one shared array. */
final class RowBatch {
    static final int CAPACITY = 8192;

    /** The value of a number that is NULL. A text that is NULL is empty. */
    static final long NULL = Long.MIN_VALUE;

    private final int columns;
    private final long[] cells;
    private byte[] text = new byte[0];
    private int textUsed;
    private int size;

    RowBatch(int columns) {
        this.columns = columns;
        this.cells = new long[columns * CAPACITY];
    }

    int size() {
        return size;
    }

    boolean isFull() {
        return size == CAPACITY || textUsed > SqlScanner.MAX_ROW_BYTES;
    }

    long number(int row, int column) {
        return cells[row * columns + column];
    }

    byte[] text() {
        return text;
    }

    int textStart(int row, int column) {
        return IntPairs.from(number(row, column));
    }

    int textLength(int row, int column) {
        return IntPairs.to(number(row, column));
    }

    /** Gives a text cell spaces in place of underscores. */
    void space(int row, int column) {
        for (int i = textStart(row, column), end = i + textLength(row, column); i < end; i++) {
            text[i] = text[i] == '_' ? (byte) ' ' : text[i];
        }
    }

    /** Sets a cell of the row that is being read. */
    void setNumber(int column, long value) {
        cells[size * columns + column] = value;
    }

    void setText(int column, byte[] bytes, int from, int length) {
        if (textUsed + length > text.length) {
            text = Arrays.copyOf(text, textUsed + length + SqlScanner.MAX_ROW_BYTES + TitleIndex.MAX_BYTES);
        }
        System.arraycopy(bytes, from, text, textUsed, length);
        setNumber(column, IntPairs.of(textUsed, length));
        textUsed += length;
    }

    void endRow() {
        size++;
    }
}
