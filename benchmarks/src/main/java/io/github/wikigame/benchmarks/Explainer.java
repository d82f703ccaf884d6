package io.github.wikigame.benchmarks;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Runs MariaDB's EXPLAIN before each statement that passes through, and notes those that scan a table or a whole index. */
final class Explainer {
    private final DataSource real;
    private final AtomicInteger statements = new AtomicInteger();
    private final Set<String> fullScans = ConcurrentHashMap.newKeySet();

    Explainer(DataSource real) {
        this.real = real;
    }

    DataSource dataSource() {
        return proxy(
                DataSource.class,
                (method, args) -> method.getName().equals("getConnection")
                        ? explaining(real.getConnection())
                        : method.invoke(real, args));
    }

    int statements() {
        return statements.get();
    }

    Set<String> fullScans() {
        return fullScans;
    }

    private Connection explaining(Connection connection) {
        return proxy(
                Connection.class,
                (method, args) -> method.getName().equals("prepareStatement")
                        ? explaining(connection, (String) args[0])
                        : method.invoke(connection, args));
    }

    private PreparedStatement explaining(Connection connection, String sql) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        PreparedStatement explain = connection.prepareStatement("EXPLAIN " + sql);
        return proxy(PreparedStatement.class, (method, args) -> {
            if (method.getName().equals("executeQuery")) {
                note(explain, sql);
            } else {
                method.invoke(explain, args);
            }
            return method.invoke(statement, args);
        });
    }

    private void note(PreparedStatement explain, String sql) throws SQLException {
        statements.incrementAndGet();
        // A probe of the layout stops at the first row, whatever its plan.
        if (sql.endsWith("` LIMIT 1")) {
            return;
        }
        try (ResultSet plan = explain.executeQuery()) {
            while (plan.next()) {
                // A name in angle brackets is the statement's own intermediate result.
                if (Set.of("ALL", "index").contains(String.valueOf(plan.getString("type")))
                        && !plan.getString("table").startsWith("<")) {
                    fullScans.add(plan.getString("table") + " in " + sql.replace("?, ", ""));
                }
            }
        }
    }

    private static <T> T proxy(Class<T> type, Handler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> {
            try {
                return handler.handle(method, args);
            } catch (InvocationTargetException e) {
                throw requireNonNull(e.getCause());
            }
        }));
    }

    private interface Handler {
        @Nullable
        Object handle(Method method, Object[] args) throws ReflectiveOperationException, SQLException;
    }
}
