package io.github.wikigame.jdbc;

import io.github.wikigame.WikiGameException;
import io.github.wikigame.internal.source.Call;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CancellationException;
import javax.sql.DataSource;

/** Runs statements on the calling thread: each on a borrowed connection, each within reach of cancellation. */
final class Database {
    private static final int FETCH_SIZE = 2000;

    private final DataSource dataSource;

    private final int timeoutSeconds;
    private volatile boolean streamsOnlyInTransactions;
    private volatile int fetchSize = FETCH_SIZE;

    Database(DataSource dataSource, Duration timeout) {
        this.dataSource = dataSource;

        this.timeoutSeconds = (int) Math.min(
                Integer.MAX_VALUE / 1000, timeout.plusSeconds(1).minusNanos(1).toSeconds());
    }

    /** Makes the first connection, and learns how its driver streams. */
    Dialect dialect(Call call) {
        SqliteFiles.checkExists(dataSource);
        return connected(call, connection -> {
            Dialect dialect = Dialect.of(connection.getMetaData().getDatabaseProductName());
            streamsOnlyInTransactions = dialect == Dialect.POSTGRESQL;
            fetchSize = connection.getMetaData().getDriverName().startsWith("MySQL") ? Integer.MIN_VALUE : FETCH_SIZE;
            return dialect;
        });
    }

    /** Returns the columns of a query, or none if its table is missing. */
    Set<String> columns(String query, Call call) {
        return connected(call, connection -> {
            try {
                return execute(connection, new Sql().add(query), call, rows -> {
                    Set<String> columns = new HashSet<>();
                    for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                        columns.add(rows.getMetaData().getColumnName(column).toLowerCase(Locale.ROOT));
                    }
                    return columns;
                });
            } catch (SQLException e) {
                if (Failures.isMissingTable(e)) {
                    return Set.of();
                }
                throw e;
            }
        });
    }

    <T> List<T> rows(Sql sql, Call call, RowReader<T> reader) {
        return connected(
                call,
                connection -> execute(connection, sql, call, rows -> {
                    List<T> all = new ArrayList<>();
                    while (rows.next()) {
                        call.checkCancelled();
                        all.add(reader.read(rows));
                    }
                    return all;
                }));
    }

    private <T> T connected(Call call, Work<T> work) {
        try (Connection connection = dataSource.getConnection()) {
            return work.on(connection);
        } catch (SQLException e) {
            call.checkCancelled();
            throw Failures.of(e);
        } catch (WikiGameException | CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            // A pool that cannot start throws its own unchecked exception.
            call.checkCancelled();
            throw Failures.of(e);
        }
    }

    @SuppressWarnings("try") // the scope and the transaction only need ending
    private <T> T execute(Connection connection, Sql sql, Call call, RowReader<T> reader) throws SQLException {
        StatementCanceller canceller = new StatementCanceller();
        try (Call.Scope scope = call.cancellingWith(canceller::cancel);
                Ending transaction = begin(connection);
                PreparedStatement statement = connection.prepareStatement(sql.text())) {
            for (int i = 0; i < sql.values().size(); i++) {
                // In SQLite, bytes would silently match nothing.
                statement.setString(i + 1, sql.values().get(i));
            }
            statement.setFetchSize(fetchSize);
            statement.setQueryTimeout(timeoutSeconds);
            canceller.watch(statement);
            call.checkCancelled();
            try (ResultSet rows = statement.executeQuery()) {
                return reader.read(rows);
            }
        } finally {
            canceller.end();
        }
    }

    /** Returns what leaves the connection as it was found. */
    private Ending begin(Connection connection) throws SQLException {
        if (!streamsOnlyInTransactions || !connection.getAutoCommit()) {
            return () -> {};
        }
        connection.setAutoCommit(false);
        return () -> {
            connection.rollback();
            connection.setAutoCommit(true);
        };
    }

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    private interface Ending extends AutoCloseable {
        @Override
        void close() throws SQLException;
    }
}
