package io.github.wikigame.snapshot.internal.dump;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.WikiSourceException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HexFormat;

/**
 * The tokens of a dump. It works on bytes, since titles need not be valid UTF-8, and gives line ends no meaning outside
 * comments. {@link #refill()} puts a whole row in the buffer, so that the methods that read one need not ask for more.
 */
final class SqlScanner {
    static final int MAX_ROW_BYTES = 1 << 16;

    private final InputStream in;
    private final Path file;

    /** A zero byte follows the data, and ends every loop over digits or spaces. */
    private final byte[] buffer = new byte[8 * MAX_ROW_BYTES + 2];

    private int position;
    private int limit;
    private long consumed;
    private boolean ended;

    /** Takes the text from an offset on. */
    SqlScanner(InputStream in, Path file, long offset) {
        this.consumed = offset;
        this.in = in;
        this.file = file;
    }

    /** Skips white space, buffers a row's worth, and says whether there is anything left. */
    boolean refill() throws IOException {
        do {
            if (limit - position <= MAX_ROW_BYTES && !ended) {
                readMore();
            }
            skipSpaces();
        } while (limit - position <= MAX_ROW_BYTES && !ended);
        return position < limit;
    }

    long offset() {
        return consumed + position;
    }

    /** Takes the character if it is next, white space apart. */
    boolean take(char c) {
        if (buffer[position] != c) {
            skipSpaces();
            if (buffer[position] != c) {
                return false;
            }
        }
        position++;
        return true;
    }

    boolean take(String word) {
        skipSpaces();
        return takeHere(word);
    }

    /** Says whether the word is next, and leaves it there. */
    boolean isAt(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (buffer[position + i] != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private boolean takeHere(String word) {
        boolean found = isAt(word);
        position += found ? word.length() : 0;
        return found;
    }

    /** Goes past the end of a statement of any length, such as the rows of a table of page texts. */
    void skipStatement() throws IOException {
        skipTo(';', ';');
        position++;
    }

    /** Goes past a value of any length, buffers a row's worth again, and returns the number of bytes passed. */
    long skipLongValue() throws IOException {
        long start = offset();
        skipTo(',', ')');
        refill();
        return offset() - start;
    }

    /** Goes to the next of two characters outside a string, however far that is. */
    private void skipTo(char one, char other) throws IOException {
        for (boolean inString = false, escaped = false; ; position++) {
            while (position == limit) {
                if (ended) {
                    throw cut();
                }
                readMore();
            }
            byte b = buffer[position];
            if (!inString && (b == one || b == other)) {
                return;
            }
            inString ^= b == '\'' && !escaped;
            escaped = b == '\\' && !escaped;
        }
    }

    void expect(char c, String what) {
        if (!take(c)) {
            throw unexpected(what);
        }
    }

    /** Returns the text up to the end mark, and takes both. */
    String until(String end, boolean skippingStrings) {
        int start = position;
        while (position < limit && position - start <= MAX_ROW_BYTES) {
            int here = position;
            if (takeHere(end)) {
                return new String(buffer, start, here - start, UTF_8);
            }
            if (skippingStrings && buffer[position] == '\'') {
                skipString();
            } else {
                position++;
            }
        }
        if (ended && position == limit && end.equals("\n")) {
            return new String(buffer, start, position - start, UTF_8);
        }
        throw position - start > MAX_ROW_BYTES ? tooLong() : cut();
    }

    long number() {
        int at = position;
        long value = 0;
        for (int digit; (digit = buffer[at] - '0') >= 0 && digit <= 9; at++) {
            value = value * 10 + digit;
        }
        if (at == position || at - position > 18) {
            return unusualNumber();
        }
        position = at;
        return value;
    }

    /** Reads a string, in any of the ways that mysqldump writes one, into a cell. */
    void text(RowBatch rows, int column) {
        take("_binary");
        skipSpaces();
        if (buffer[position] == '\'') {
            int start = position + 1;
            skipString();
            rows.setText(column, buffer, start, unescape(start, position - 1));
        } else if (take("0x")) {
            int start = position;
            int length = 0;
            for (;
                    HexFormat.isHexDigit(buffer[position]) && HexFormat.isHexDigit(buffer[position + 1]);
                    position += 2) {
                buffer[start + length++] = (byte)
                        (HexFormat.fromHexDigit(buffer[position]) << 4 | HexFormat.fromHexDigit(buffer[position + 1]));
            }
            rows.setText(column, buffer, start, length);
        } else if (take("NULL")) {
            rows.setText(column, buffer, position, 0);
        } else {
            throw unexpected("a string");
        }
    }

    void skipValue() {
        for (byte b; (b = buffer[position]) != ',' && b != ')' && b != '(' && b != ';' && position < limit; ) {
            if (b == '\'') {
                skipString();
            } else {
                position++;
            }
        }
    }

    WikiSourceException unexpected(String what) {
        if (limit - position < "_binary '".length() && ended) {
            return cut();
        }
        return position >= limit ? tooLong() : fault("at byte " + offset() + " it should have " + what);
    }

    WikiSourceException tooLong() {
        return fault("near byte " + offset() + " a row or statement is longer than " + MAX_ROW_BYTES + " bytes");
    }

    WikiSourceException cut() {
        return new WikiSourceException(
                file + " is cut short: it does not end with mysqldump's line \"-- Dump completed\""
                        + " or phpMyAdmin's \"COMMIT;\". Download it again, or export it with comments left on.");
    }

    WikiSourceException fault(String how) {
        return new WikiSourceException(file + " is not a table dump that wikigame can read: " + how
                + ". Check the file, or download it again.");
    }

    private long unusualNumber() {
        if (take("NULL")) {
            return RowBatch.NULL;
        }
        boolean negative = take('-');
        int start = position;
        while (buffer[position] >= '0' && buffer[position] <= '9') {
            position++;
        }
        try {
            long value = Long.parseUnsignedLong(new String(buffer, start, position - start, UTF_8));
            return negative ? -value : value;
        } catch (NumberFormatException e) {
            throw unexpected("a whole number");
        }
    }

    /** Goes from an opening quote to just after the closing one. */
    private void skipString() {
        for (int at = position + 1; at < limit; at++) {
            byte b = buffer[at];
            if (b == '\\' || (b == '\'' && buffer[at + 1] == '\'')) {
                at++;
            } else if (b == '\'') {
                position = at + 1;
                return;
            }
        }
        throw ended ? cut() : tooLong();
    }

    /** Rewrites a string's bytes in place, and returns their new length. */
    private int unescape(int from, int to) {
        int end = from;
        for (int at = from; at < to; at++) {
            byte b = buffer[at];
            buffer[end++] = b == '\\' || b == '\'' ? escaped(buffer[++at]) : b;
        }
        return end - from;
    }

    private static byte escaped(byte b) {
        return switch (b) {
            case '0' -> 0;
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'Z' -> 0x1A;
            default -> b;
        };
    }

    private void skipSpaces() {
        for (byte b; (b = buffer[position]) == ' ' || b == '\n' || b == '\r' || b == '\t'; ) {
            position++;
        }
    }

    private void readMore() throws IOException {
        consumed += position;
        limit -= position;
        System.arraycopy(buffer, position, buffer, 0, limit);
        position = 0;
        int room = buffer.length - 2 - limit;
        int read = in.readNBytes(buffer, limit, room);
        ended = read < room;
        limit += read;
        buffer[limit] = 0;
    }
}
