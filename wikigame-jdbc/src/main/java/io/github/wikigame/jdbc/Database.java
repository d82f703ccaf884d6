package io.github.wikigame.jdbc;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiGameException;
import io.github.wikigame.internal.Alarms;
import io.github.wikigame.internal.pacing.Throttle;
import io.github.wikigame.internal.source.Call;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;

/** Sends statements: each counted and paced, on a borrowed connection, and within reach of cancellation. */
final class Database {
    private static final int FETCH_SIZE = 2000;

    /** How long a server gets to report a timeout itself, which saves the connection. */
    private static final int GRACE_SECONDS = 1;

    private final DataSource dataSource;
    private final Throttle throttle;
    private final int timeoutSeconds;
    private volatile boolean streamsOnlyInTransactions;
    private volatile int fetchSize = FETCH_SIZE;

    Database(DataSource dataSource, Throttle throttle, Duration timeout) {
        this.dataSource = dataSource;
        this.throttle = throttle;
        this.timeoutSeconds = (int) Math.min(
                Integer.MAX_VALUE / 1000 - GRACE_SECONDS,
                timeout.plusSeconds(1).minusNanos(1).toSeconds());
    }

    /** Makes the first connection, and learns how its driver streams. It sends no statement. */
    CompletableFuture<Dialect> dialect(Call call) {
        SqliteFiles.checkExists(dataSource);
        Work<Connection, Dialect> learning = connection -> {
            DatabaseMetaData driver = connection.getMetaData();
            Dialect dialect = Dialect.of(driver.getDatabaseProductName());
            streamsOnlyInTransactions = dialect == Dialect.POSTGRESQL;
            fetchSize = driver.getDriverName().startsWith("MySQL") ? Integer.MIN_VALUE : FETCH_SIZE;
            return dialect;
        };
        return throttle.run(call, () -> completedFuture(connected(call, learning)));
    }

    <T> CompletableFuture<List<T>> rows(Sql sql, Call call, Work<ResultSet, T> reader) {
        List<T> all = new ArrayList<>();
        return forEachRow(sql, call, row -> all.add(reader.on(row))).thenApply(done -> all);
    }

    /** Every statement is sent here, so none can miss a call's budget or a rate limit. */
    CompletableFuture<Boolean> forEachRow(Sql sql, Call call, RowAction action) {
        Work<Connection, Boolean> reading = connection -> execute(connection, sql, call, action);
        return call.request(() -> throttle.run(call, () -> completedFuture(connected(call, reading))));
    }

    @SuppressWarnings("try") // the bound only needs ending
    private <T> T connected(Call call, Work<Connection, T> work) {
        try (Connection connection = dataSource.getConnection();
                Ending bound = boundSilence(connection)) {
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
    private boolean execute(Connection connection, Sql sql, Call call, RowAction action) throws SQLException {
        StatementCanceller canceller = new StatementCanceller();
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(timeoutSeconds);
        // SQLite's own timeout only bounds the wait for a lock.
        Future<?> alarm = Alarms.after(deadline - System.nanoTime(), canceller::cancel);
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
                while (rows.next()) {
                    call.checkCancelled();
                    action.accept(rows);
                }
                return true;
            }
        } catch (SQLException e) {
            throw System.nanoTime() - deadline < 0 ? e : Failures.timeout(e);
        } finally {
            alarm.cancel(false);
            if (!canceller.end()) {
                // A cancel that is still on its way must not hit the connection's next user.
                connection.abort(Runnable::run);
            }
        }
    }

    /** Neither a server's timeout nor a cancel ends a read from a connection that has gone silent. */
    private Ending boundSilence(Connection connection) throws SQLException {
        try {
            int before = connection.getNetworkTimeout();
            int millis = (timeoutSeconds + GRACE_SECONDS) * 1000;
            connection.setNetworkTimeout(Runnable::run, before > 0 ? Math.min(before, millis) : millis);
            return () -> {
                if (!connection.isClosed()) {
                    connection.setNetworkTimeout(Runnable::run, before);
                }
            };
        } catch (SQLFeatureNotSupportedException e) {
            return () -> {};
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

    interface RowAction {
        void accept(ResultSet row) throws SQLException;
    }

    /** A function of a connection or a row. */
    interface Work<S, T> {
        T on(S subject) throws SQLException;
    }

    private interface Ending extends AutoCloseable {
        @Override
        void close() throws SQLException;
    }
}
