package io.github.wikigame.cli.options;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.cli.console.Subcommand;
import java.util.Locale;
import java.util.Map;

/** Makes the connection pool for {@code --jdbc}. */
final class Pools {
    private Pools() {}

    /** Returns a pool that connects at its first use. */
    static HikariDataSource open(String url, Map<String, String> environment, int size) {
        Subcommand.require(
                url.matches("jdbc:(mariadb|mysql|postgresql|sqlite):.+"),
                "--jdbc must start with jdbc:mariadb:, jdbc:mysql:, jdbc:postgresql: or jdbc:sqlite:.");
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(url.replaceFirst("^jdbc:mysql:", "jdbc:mariadb:"));
        pool.setUsername(environment.get("WIKIGAME_DB_USER"));
        pool.setPassword(environment.get("WIKIGAME_DB_PASSWORD"));
        pool.setMinimumIdle(1);
        pool.setMaximumPoolSize(Math.max(1, size));
        pool.setReadOnly(true);
        if (url.matches("jdbc:(mariadb|mysql)://(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?([/?].*)?")) {
            // The driver insists on verified TLS, which a server on this machine seldom has and does not need.
            setUnlessMentioned(pool, "ssl", "sslMode", "disable");
            // Without TLS, MySQL 8 takes a password only under its public key.
            setUnlessMentioned(pool, "publickey", "allowPublicKeyRetrieval", "true");
        }
        if (url.startsWith("jdbc:sqlite:")) {
            // SQLite's flag for opening read-only, without which it refuses a read-only connection.
            pool.addDataSourceProperty("open_mode", "1");
        }
        return pool;
    }

    private static void setUnlessMentioned(HikariDataSource pool, String word, String property, String value) {
        if (!pool.getJdbcUrl().toLowerCase(Locale.ROOT).matches(".*[?&]\\w*" + word + "\\w*=.*")) {
            pool.addDataSourceProperty(property, value);
        }
    }
}
