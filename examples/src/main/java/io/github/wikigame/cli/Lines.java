package io.github.wikigame.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of a text file that say something: no blank ones and no comments, in the encoding that its first bytes show. */
final class Lines implements AutoCloseable {
    static final int MAX_CHARS = 65_536;

    private static final Pattern SILENT = Pattern.compile("[\\h,;\"\\x1A]*+|\\h*+#.*", Pattern.DOTALL);

    private final String name;
    private final Reader reader;
    private final char[] buffer = new char[8192];
    private int position;
    private int limit;
    private int number;
    private boolean afterReturn;

    private Lines(String name, InputStream source) throws IOException {
        this.name = name;
        InputStream in = new BufferedInputStream(source);
        in.mark(4);
        String start = HexFormat.of().formatHex(in.readNBytes(4));
        in.reset();
        Subcommand.require(
                !start.equals("504b0304") && !start.startsWith("1f8b") && !start.equals("d0cf11e0"),
                name + " is a workbook or an archive. Save or unpack it as CSV or tab-separated text.");
        this.reader = new InputStreamReader(in, charsetOf(start));
    }

    /** Reads standard input for the name "-". */
    static Lines open(Path file, InputStream standardInput) {
        try {
            return file.toString().equals("-")
                    ? new Lines("standard input", standardInput)
                    : new Lines(file.toString(), Files.newInputStream(file));
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    String name() {
        return name;
    }

    /** Says whether the next line may be read without waiting for whoever writes it. */
    boolean isReady() {
        try {
            return position < limit || reader.ready();
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /** Returns null at the end. A line that is too long is cut just past the limit. */
    @Nullable
    Line next() {
        try {
            for (String text = readLine(); text != null; text = readLine()) {
                number++;
                String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
                if (!SILENT.matcher(unmarked).matches()) {
                    return new Line(number, unmarked);
                }
            }
            return null;
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private @Nullable String readLine() throws IOException {
        StringBuilder text = new StringBuilder();
        while (true) {
            if (position == limit) {
                position = 0;
                limit = Math.max(0, reader.read(buffer));
                if (limit == 0) {
                    return text.isEmpty() ? null : text.toString();
                }
            }
            char c = buffer[position++];
            boolean endOfCrLf = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (c != '\r' && c != '\n') {
                if (text.length() <= MAX_CHARS) {
                    text.append(c);
                }
            } else if (!endOfCrLf) {
                return text.toString();
            }
        }
    }

    /** Without a byte-order mark, UTF-16 still shows in the high bytes of Latin and Cyrillic letters. */
    private static Charset charsetOf(String hex) {
        if (hex.equals("fffe0000") || hex.equals("0000feff")) {
            return Charset.forName("UTF-32");
        }
        if (hex.matches("fffe.*|..0[04]..0[04]")) {
            return StandardCharsets.UTF_16LE;
        }
        return hex.matches("feff.*|0[04]..0[04]..") ? StandardCharsets.UTF_16BE : UTF_8;
    }

    private static IllegalArgumentException unreadable(String name, IOException e) {
        return new IllegalArgumentException(
                name + " cannot be read ("
                        + (e instanceof NoSuchFileException ? "there is no such file" : e.getMessage())
                        + "). Check the path.",
                e);
    }

    record Line(int number, String text) {}
}
