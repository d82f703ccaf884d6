package io.github.wikigame.jdbc;

import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.WikiSourceException;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Words what a driver threw. Drivers quote their URL, so neither their messages nor their exceptions pass unchanged. */
final class Failures {
    private static final Pattern SECRETS = Pattern.compile("(?i)jdbc:\\S+|(?:password|pwd)\\w*=\\S*|\\S+:\\S+@\\S+");
    private static final String CERTIFICATE =
            "With MariaDB's driver, add sslMode=verify-ca&serverSslCert=CA_FILE to the URL, or on a trusted network sslMode=trust.";
    private static final int MAX_CAUSES = 8;

    private Failures() {}

    /** Names the cause of whatever ended a statement that was past its time. It has no cause, which would be preferred. */
    static SQLException timeout(SQLException e) {
        SQLException timeout = new SQLTimeoutException(e.getMessage(), e.getSQLState(), e.getErrorCode());
        timeout.setStackTrace(e.getStackTrace());
        return timeout;
    }

    static WikiSourceException of(Exception thrown) {
        // A pool wraps what the driver threw, and the driver's exception says more.
        Throwable telling = Stream.<Throwable>iterate(thrown, Objects::nonNull, Throwable::getCause)
                .limit(MAX_CAUSES)
                .filter(SQLException.class::isInstance)
                .reduce((outer, inner) -> inner)
                .orElse(thrown);
        String state = telling instanceof SQLException sql ? requireNonNullElse(sql.getSQLState(), "") : "";
        String said = SECRETS.matcher(String.valueOf(telling.getMessage())).replaceAll("***");
        SQLException cause =
                new SQLException(said, state, telling instanceof SQLException sql ? sql.getErrorCode() : 0);
        cause.setStackTrace(telling.getStackTrace());
        return new WikiSourceException(advice(telling, state) + " The driver says: " + said, cause);
    }

    private static String advice(Throwable failure, String state) {
        if (says(failure, "RSA public key")) {
            return "MySQL takes a password only over TLS or under its public key. Use TLS, or on a trusted network add allowPublicKeyRetrieval=true to the URL.";
        }
        if (says(failure, "insecure transport")) {
            return "The server insists on TLS. " + CERTIFICATE;
        }
        if (says(failure, "certificat")) {
            return "The server's certificate is not trusted. " + CERTIFICATE;
        }
        if (state.startsWith("28")) {
            return "The database refused the login. Check the user and the password, and whether the account requires TLS.";
        }
        if (failure instanceof SQLTimeoutException || state.equals("57014")) {
            return "A statement ran out of time. Check that the server answers and the tables have their indexes, or raise the timeout.";
        }
        if (says(failure, "sslMode")) {
            return "The driver wants TLS, and the server has none. Turn it on there, or on a trusted network add sslMode=disable to the URL.";
        }
        if (state.startsWith("08") || state.startsWith("57P") || state.equals("70100")) {
            return "The connection to the database was lost or could not be made. Check the address, and that the server is running.";
        }
        if (says(failure, "SQLITE_NOTADB")) {
            return "The file is no SQLite database. Give the wiki's .sqlite file.";
        }
        return "The database could not be read. Check the address, and that this user may select from the wiki's tables.";
    }

    private static boolean says(Throwable failure, String words) {
        return String.valueOf(failure.getMessage()).contains(words);
    }
}
