package io.github.wikigame.cli.table;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** The lines of a text file that say something: no blank ones and no comments. None can fill the heap. */
final class Lines {
    static final String NOT_TEXT = "This is not UTF-8 text. Save it as CSV or tab-separated text, in UTF-8.";

    private static final byte[] GZIP = {0x1f, (byte) 0x8b};
    private static final int CHUNK = 8192;

    /** Empty cells, a comment, or Markdown's fence around pasted text. Between tabs, a comma or a semicolon is a title. */
    private static final Pattern SILENT = Pattern.compile(
            "[\\h,;\"\\x1A&&[^\\t]]*+|(?:[\\h\\x1A]|\"\"(?!\"))*+|\\h*+(#|//\\h).*|```\\w*+", Pattern.DOTALL);

    final int maxChars;
    private final String name;
    private final BufferedReader reader;
    private final Deque<Line> putBack = new ArrayDeque<>();
    private int number;
    private long charsOfRow;
    private boolean inLongLine;

    Lines(String name, InputStream source, int maxChars) throws IOException {
        this.name = name;
        this.maxChars = maxChars;
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(unpacked(new BufferedInputStream(source)))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        Reader text = new InputStreamReader(in, in.hasBOM() ? in.getBOMCharsetName() : "UTF-8");
        reader = new BufferedReader(new FilterReader(text) {
            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                if (charsOfRow > maxChars + 2 * CHUNK) {
                    throw new TooLongException();
                }
                int read = super.read(into, offset, Math.min(length, CHUNK));
                charsOfRow += read;
                return read;
            }
        });
    }

    /** Returns null at the end. Of a line that is too long it gives only the beginning. */
    @Nullable
    Line next() throws IOException {
        while (putBack.isEmpty()) {
            while (inLongLine) {
                reader.mark(0);
                readLine();
            }
            reader.mark(maxChars + 5 * CHUNK);
            String text = readLine();
            if (text == null) {
                return null;
            }
            number++;
            if (inLongLine || text.length() > maxChars) {
                return new Line(
                        number,
                        text,
                        "The line is longer than " + maxChars + " characters. Check that this is the right file.");
            }
            // Files that were joined keep their byte-order marks.
            text = text.replace("\uFEFF", "");
            if (!SILENT.matcher(text).matches()) {
                return new Line(number, text, isText(text) ? null : NOT_TEXT);
            }
        }
        return putBack.pop();
    }

    /** Makes these lines the next ones again. */
    void putBack(List<Line> lines) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            putBack.push(lines.get(i));
        }
    }

    /** Gives up the text from the line that was read last, for a format in which line ends mean nothing. */
    Reader fromLastLine() throws IOException {
        reader.reset();
        startRow();
        return reader;
    }

    /** Allows another row's worth of text to be read before a {@link TooLongException}. */
    void startRow() {
        charsOfRow = 0;
    }

    static boolean isText(String text) {
        return text.indexOf('\uFFFD') < 0 && text.indexOf(0) < 0;
    }

    String place(int lineNumber) {
        return name + ", line " + lineNumber;
    }

    /** Refuses the whole file unless the condition holds. */
    void require(boolean condition, Line line, @Nullable String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(place(line.number()) + ": " + complaint);
        }
    }

    private @Nullable String readLine() throws IOException {
        startRow();
        boolean isRest = inLongLine;
        inLongLine = false;
        try {
            return reader.readLine();
        } catch (TooLongException e) {
            inLongLine = true;
            char[] beginning = new char[CHUNK];
            if (!isRest) {
                IOUtils.readFully(fromLastLine(), beginning);
            }
            return new String(beginning);
        }
    }

    private static InputStream unpacked(InputStream in) throws IOException {
        in.mark(GZIP.length);
        byte[] start = in.readNBytes(GZIP.length);
        in.reset();
        if (!Arrays.equals(start, GZIP)) {
            return in;
        }
        // GZIPInputStream ends after a member if nothing is available, which on a slow pipe would lose the rest.
        return new GZIPInputStream(new BufferedInputStream(in) {
            @Override
            public synchronized int available() {
                return 1;
            }
        });
    }

    /** A line, and what keeps it from being read in any format. */
    record Line(int number, String text, @Nullable String fault) {}

    static final class TooLongException extends IOException {
        private static final long serialVersionUID = 1;
    }
}
