package io.github.wikigame.snapshot.internal.dump;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.WikiSourceException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads what mysqldump or phpMyAdmin wrote: each table's columns from CREATE TABLE, and then its rows. */
final class DumpReader {
    private static final Pattern DATABASE = Pattern.compile("Database: `?([^\\s`]{1,64})");
    /** Wikimedia's servers are in a domain of their own. The name alone proves nothing: mywiki is also a Wikipedia. */
    private static final Pattern WIKIPEDIA =
            Pattern.compile("Host: \\S+\\.wmnet\\s+Database: ([a-z]{2,3}(?:_[a-z]{2,9}){0,2}|simple)wiki\\b");

    private static final Pattern COMPLETED = Pattern.compile("\\s*Dump completed(?: on (\\d{4}-\\d\\d-\\d\\d))?");
    private static final Pattern GENERATED = Pattern.compile("\\s*Generation Time: (\\w{3} \\d\\d, \\d{4})");
    private static final DateTimeFormatter GENERATED_DAY = DateTimeFormatter.ofPattern("MMM dd, uuuu", Locale.US);
    private static final Pattern NAME = Pattern.compile("`([^`]+)`");
    private static final Pattern COLUMN = Pattern.compile("(?m)^\\h*+`([^`\\n]+)`\\h(.*)");
    private static final Set<String> TEXT_COLUMNS =
            Set.of("page_title", "rd_title", "rd_interwiki", "lt_title", "pl_title", "cl_to", "pp_propname");
    private static final Set<String> LONG_COLUMNS = Set.of("pp_value", "cl_sortkey", "cl_sortkey_prefix");
    private static final List<String> HARMLESS = List.of(
            "DROP TABLE",
            "LOCK TABLES",
            "UNLOCK TABLES",
            "SET",
            "set",
            "START TRANSACTION",
            "TRUNCATE TABLE",
            "COMMIT",
            "commit",
            "CREATE DATABASE",
            "ALTER DATABASE");

    private final SqlScanner sql;
    private Optional<String> database = Optional.empty();
    private Optional<String> articleBase = Optional.empty();
    private Optional<LocalDate> completedOn = Optional.empty();
    private boolean convertsToUtf8;
    private boolean byPhpMyAdmin;
    private boolean completed;

    /** Takes the text from an offset on. */
    DumpReader(InputStream in, Path file, long offset) {
        this.sql = new SqlScanner(in, file, offset);
    }

    /** Reads as far as the end of the first CREATE TABLE. */
    Table firstTable() throws IOException {
        if (toRows()) {
            throw sql.fault("it has rows before any CREATE TABLE");
        }
        Table first = nextTable();
        if (first == null) {
            throw sql.fault("it has no CREATE TABLE");
        }
        return first;
    }

    /** Passes over rows, of any length, to the end of the next CREATE TABLE. Returns null at the end of the dump. */
    @Nullable
    Table nextTable() throws IOException {
        while (toRows()) {
            sql.skipStatement();
        }
        return sql.refill() ? tableOf(sql.until(";", true)) : null;
    }

    /** Returns the date in the dump's comments, once that has been read. */
    Optional<LocalDate> completedOn() {
        return completedOn;
    }

    /** Gives the consumer a table's rows, with the wanted columns in the wanted order, and says whether a table follows. */
    boolean readRows(Table table, List<String> wanted, Consumer<RowBatch> consumer) throws IOException {
        byPhpMyAdmin = table.byPhpMyAdmin();
        List<String> columns = table.columns();
        for (String column : wanted) {
            if (Collections.frequency(columns, column) != 1) {
                throw sql.fault("its layout is unknown, since it does not have one column " + column);
            }
        }
        int[] cells = columns.stream().mapToInt(wanted::indexOf).toArray();
        boolean[] isText = new boolean[cells.length];
        IntStream.range(0, cells.length).forEach(i -> isText[i] = TEXT_COLUMNS.contains(columns.get(i)));
        boolean[] isLong = new boolean[cells.length];
        IntStream.range(0, cells.length).forEach(i -> isLong[i] = LONG_COLUMNS.contains(columns.get(i)));
        int[] encodedTwice = IntStream.range(0, wanted.size())
                .filter(cell -> table.encodedTwice().contains(wanted.get(cell)))
                .toArray();
        RowBatch rows = new RowBatch(wanted.size());
        while (toRows()) {
            checkInsert(table, sql.until("VALUES", false));
            do {
                readRow(cells, isText, isLong, rows);
                for (int cell : encodedTwice) {
                    decodeOnce(rows, cell);
                }
                rows.endRow();
                if (rows.isFull()) {
                    consumer.accept(rows);
                    rows = new RowBatch(wanted.size());
                }
            } while (sql.take(','));
            sql.expect(';', "a comma or a semicolon after the row");
        }
        consumer.accept(rows);
        return sql.refill();
    }

    WikiSourceException fault(String how) {
        return sql.fault(how);
    }

    private void readRow(int[] cells, boolean[] isText, boolean[] isLong, RowBatch rows) throws IOException {
        sql.refill();
        long start = sql.offset();
        sql.expect('(', "a row");
        for (int i = 0; i < cells.length; i++) {
            if (i > 0) {
                sql.expect(',', "as many values as the table has columns");
            }
            if (isLong[i]) {
                start += sql.skipLongValue();
            } else if (cells[i] < 0) {
                sql.skipValue();
            } else if (isText[i]) {
                sql.text(rows, cells[i]);
            } else {
                rows.setNumber(cells[i], sql.number());
            }
        }
        sql.expect(')', "the end of the row");
        if (sql.offset() - start > SqlScanner.MAX_ROW_BYTES) {
            throw sql.tooLong();
        }
    }

    /** MySQL's latin1 is Windows-1252, with that one's five gaps filled by the characters of the same numbers. */
    private static void decodeOnce(RowBatch rows, int cell) {
        String twice =
                new String(rows.text(), rows.textStart(rows.size(), cell), rows.textLength(rows.size(), cell), UTF_8);
        byte[] once = twice.getBytes(Charset.forName("windows-1252"));
        for (int i = 0; i < once.length; i++) {
            once[i] = twice.charAt(i) <= 0xFF ? (byte) twice.charAt(i) : once[i];
        }
        rows.setText(cell, once, 0, once.length);
    }

    private void checkInsert(Table table, String head) {
        List<String> names =
                NAME.matcher(head).results().map(name -> name.group(1)).toList();
        if (names.isEmpty()
                || !names.get(0).equals(table.name())
                || (names.size() > 1 && !names.subList(1, names.size()).equals(table.columns()))) {
            throw sql.fault("an INSERT does not match its CREATE TABLE");
        }
    }

    /** Goes on to just inside the next INSERT, or returns false before the next table or at the end of the dump. */
    private boolean toRows() throws IOException {
        while (sql.refill()) {
            if (sql.isAt("CREATE TABLE")) {
                completed = false;
                return false;
            }
            if (sql.take("INSERT") || sql.take("REPLACE")) {
                completed = false;
                return true;
            }
            otherStatement();
        }
        if (!completed) {
            throw sql.cut();
        }
        return false;
    }

    private void otherStatement() {
        if (sql.take("--") || sql.take("DELIMITER")) {
            comment(sql.until("\n", false));
        } else if (sql.take("/*")) {
            String setting = sql.until("*/", false);
            convertsToUtf8 = setting.contains("SET NAMES") ? setting.contains("utf8") : convertsToUtf8;
            completed |= byPhpMyAdmin && setting.contains("SET COLLATION_CONNECTION=@OLD");
        } else if (byPhpMyAdmin && (sql.isAt("COMMIT") || sql.isAt("ALTER TABLE"))) {
            // It writes no last comment. After all rows it adds the keys, commits, and restores the settings.
            completed = sql.until(";", true).equals("COMMIT");
        } else if (sql.take("USE")) {
            database = NAME.matcher(sql.until(";", true))
                    .results()
                    .map(name -> name.group(1))
                    .findFirst()
                    .or(() -> database);
        } else if (!sql.take(';')) {
            // Passing over what is not understood could pass over rows.
            if (HARMLESS.stream().noneMatch(sql::take)) {
                throw sql.unexpected("a statement that mysqldump or phpMyAdmin writes");
            }
            sql.until(";", true);
        }
    }

    private void comment(String line) {
        Matcher name = DATABASE.matcher(line);
        if (name.find()) {
            database = Optional.of(name.group(1));
        }
        Matcher language = WIKIPEDIA.matcher(line);
        if (language.find()) {
            articleBase = Optional.of("https://" + language.group(1).replace('_', '-') + ".wikipedia.org/wiki/");
        }
        byPhpMyAdmin |= line.contains("phpMyAdmin SQL Dump");
        Matcher start = GENERATED.matcher(line);
        Matcher end = COMPLETED.matcher(line);
        try {
            if (start.lookingAt()) {
                completedOn = Optional.of(LocalDate.parse(start.group(1), GENERATED_DAY));
            } else if (end.lookingAt()) {
                completed = true;
                completedOn = Optional.ofNullable(end.group(1)).map(LocalDate::parse);
            }
        } catch (DateTimeParseException e) {
            throw sql.fault("the comment that dates it has no possible date");
        }
    }

    private Table tableOf(String statement) {
        Matcher name = NAME.matcher(statement);
        List<MatchResult> columns = name.find()
                ? COLUMN.matcher(statement.substring(name.end())).results().toList()
                : List.of();
        if (columns.isEmpty()) {
            throw sql.fault("its CREATE TABLE does not list a column a line");
        }
        Set<String> encodedTwice = columns.stream()
                .filter(column -> convertsToUtf8
                        && TEXT_COLUMNS.contains(column.group(1))
                        && column.group(2).startsWith("varchar"))
                .filter(column -> column.group(2).contains("CHARACTER SET")
                        ? column.group(2).contains("SET latin1")
                        : statement.contains("CHARSET=latin1"))
                .map(column -> column.group(1))
                .collect(Collectors.toSet());
        return new Table(
                name.group(1),
                columns.stream().map(column -> column.group(1)).toList(),
                encodedTwice,
                database,
                articleBase,
                byPhpMyAdmin,
                sql.offset());
    }

    /**
     * What a CREATE TABLE says.
     *
     * @param encodedTwice columns of an older wiki that hold UTF-8 as latin1, which the dump has converted to UTF-8 again
     * @param articleBase where the wiki's pages are, if the dump is known to be a Wikipedia's
     * @param rowsAt where in the text the statement ends
     */
    record Table(
            String name,
            List<String> columns,
            Set<String> encodedTwice,
            Optional<String> database,
            Optional<String> articleBase,
            boolean byPhpMyAdmin,
            long rowsAt) {}
}
