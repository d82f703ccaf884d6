package io.github.wikigame.jdbc;

import io.github.wikigame.WikiSourceException;
import java.io.File;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sql.DataSource;

/** SQLite creates a file that it does not find, so a mistyped path has to be caught before the first connection. */
final class SqliteFiles {
    private static final Pattern FILE_URL = Pattern.compile("jdbc:sqlite:(file:)?([^:?][^?]*)(\\?.*)?");

    private SqliteFiles() {}

    static void checkExists(DataSource dataSource) {
        Matcher url = FILE_URL.matcher(urlOf(dataSource));
        // A file: address with escapes or a host is left to the driver, as is a database in memory.
        if (url.matches()
                && !url.group().contains("memory")
                && (url.group(1) == null || !url.group(2).matches(".*%.*|//[^/].*"))) {
            if (!new File(url.group(2)).isFile()) {
                throw new WikiSourceException("There is no SQLite file " + url.group(2) + ". Check the path.");
            }
        }
    }

    /** {@link DataSource} has no getter for the URL, but the driver's class and the common pools each have one. */
    private static String urlOf(DataSource dataSource) {
        for (String getter : List.of("getUrl", "getJdbcUrl", "getURL")) {
            try {
                return String.valueOf(dataSource.getClass().getMethod(getter).invoke(dataSource));
            } catch (ReflectiveOperationException e) {
                // The next name may be this class's.
            }
        }
        return "";
    }
}
