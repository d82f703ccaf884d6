package io.github.wikigame.snapshot.internal.dump;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads what mysqldump wrote for one table: first its columns from CREATE TABLE, then its rows. */
final class DumpReader {
    private static final Pattern DATABASE = Pattern.compile("Database: (\\S{1,64})");
    private static final Pattern COMPLETED = Pattern.compile("\\s*Dump completed(?: on (\\d{4}-\\d\\d-\\d\\d))?");
    private static final Pattern TABLE = Pattern.compile("`([^`]+)`");
    private static final Pattern COLUMN = Pattern.compile("(?m)^\\h*+`([^`\\n]+)`\\h");
    private static final Set<String> TEXT_COLUMNS =
            Set.of("page_title", "rd_title", "rd_interwiki", "lt_title", "pl_title");
    private static final List<String> HARMLESS =
            List.of("DROP TABLE", "LOCK TABLES", "UNLOCK TABLES", "SET", "set", "COMMIT", "commit", "USE");

    private final SqlScanner sql;
    private String table = "";
    private List<String> columns = List.of();
    private Optional<String> database = Optional.empty();
    private Optional<LocalDate> completedOn = Optional.empty();
    private boolean completed;

    /** Reads as far as the end of CREATE TABLE. */
    DumpReader(InputStream in, Path file) throws IOException {
        this.sql = new SqlScanner(in, file);
        while (columns.isEmpty()) {
            if (!sql.refill()) {
                throw completed ? sql.fault("it has no CREATE TABLE") : sql.cut();
            }
            if (sql.take("INSERT")) {
                throw sql.fault("it has rows before any CREATE TABLE");
            }
            otherStatement();
        }
    }

    List<String> columns() {
        return columns;
    }

    /** Returns the name in the dump's first comments. */
    Optional<String> database() {
        return database;
    }

    /** Returns the date in the last line, once the rows have been read. */
    Optional<LocalDate> completedOn() {
        return completedOn;
    }

    /** Gives the consumer all rows, with the wanted columns in the wanted order. */
    void readRows(List<String> wanted, Consumer<RowBatch> consumer) throws IOException {
        for (String column : wanted) {
            if (Collections.frequency(columns, column) != 1) {
                throw sql.fault("its layout is unknown, since it does not have one column " + column);
            }
        }
        int[] cells = columns.stream().mapToInt(wanted::indexOf).toArray();
        boolean[] isText = new boolean[cells.length];
        IntStream.range(0, cells.length).forEach(i -> isText[i] = TEXT_COLUMNS.contains(columns.get(i)));
        RowBatch rows = new RowBatch(wanted.size());
        while (sql.refill()) {
            if (!sql.take("INSERT")) {
                otherStatement();
                continue;
            }
            checkInsert(sql.until("VALUES", false));
            do {
                readRow(cells, isText, rows);
                if (rows.isFull()) {
                    consumer.accept(rows);
                    rows = new RowBatch(wanted.size());
                }
            } while (sql.take(','));
            sql.expect(';', "a comma or a semicolon after the row");
        }
        if (!completed) {
            throw sql.cut();
        }
        consumer.accept(rows);
    }

    private void readRow(int[] cells, boolean[] isText, RowBatch rows) throws IOException {
        sql.refill();
        long start = sql.offset();
        sql.expect('(', "a row");
        for (int i = 0; i < cells.length; i++) {
            if (i > 0) {
                sql.expect(',', "as many values as the table has columns");
            }
            if (cells[i] < 0) {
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
        rows.endRow();
    }

    private void checkInsert(String head) {
        completed = false;
        List<String> names =
                TABLE.matcher(head).results().map(name -> name.group(1)).toList();
        if (names.isEmpty()
                || !names.get(0).equals(table)
                || (names.size() > 1 && !names.subList(1, names.size()).equals(columns))) {
            throw sql.fault("an INSERT does not match its CREATE TABLE");
        }
    }

    private void otherStatement() {
        if (sql.take("--")) {
            comment(sql.until("\n", false));
        } else if (sql.take("/*")) {
            sql.until("*/", false);
        } else if (sql.take("CREATE TABLE")) {
            createTable(sql.until(";", true));
        } else if (!sql.take(';')) {
            // Passing over what is not understood could pass over rows.
            if (HARMLESS.stream().noneMatch(sql::take)) {
                throw sql.unexpected("a statement that mysqldump writes");
            }
            sql.until(";", true);
        }
    }

    private void comment(String line) {
        Matcher name = DATABASE.matcher(line);
        if (name.find()) {
            database = Optional.of(name.group(1));
        }
        Matcher end = COMPLETED.matcher(line);
        if (end.lookingAt()) {
            completed = true;
            try {
                completedOn = Optional.ofNullable(end.group(1)).map(LocalDate::parse);
            } catch (DateTimeParseException e) {
                throw sql.fault("its last line has no possible date");
            }
        }
    }

    private void createTable(String statement) {
        Matcher name = TABLE.matcher(statement);
        if (!columns.isEmpty() || !name.find()) {
            throw sql.fault("it must hold exactly one table");
        }
        completed = false;
        table = name.group(1);
        columns = COLUMN.matcher(statement.substring(name.end()))
                .results()
                .map(column -> column.group(1))
                .toList();
        if (columns.isEmpty()) {
            throw sql.fault("its CREATE TABLE does not list a column a line");
        }
    }
}
