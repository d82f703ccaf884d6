package io.github.wikigame.jdbc;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Cancels a running statement from another thread. Drivers open a connection to do so, so it gets a thread of its own;
 * and they ignore a cancel that comes just before the statement starts, so it is repeated.
 */
final class StatementCanceller {
    private static final Logger LOG = LoggerFactory.getLogger(StatementCanceller.class);

    /** Most statements end by themselves sooner than a cancel could reach them. */
    private static final long PATIENCE_MILLIS = 50;

    private static final long MOST_MILLIS_FOR_A_CANCEL = 500;

    private final Lock cancelling = new ReentrantLock();
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile @Nullable Statement statement;

    void watch(Statement running) {
        statement = running;
    }

    /** Returns at once. */
    void cancel() {
        Thread thread = new Thread(this::cancelUntilEnded, "wikigame-jdbc-cancel");
        thread.setDaemon(true);
        thread.start();
    }

    /** Stops cancelling, and says whether a cancel under way, if there was one, has ended in good time. */
    boolean end() {
        ended.countDown();
        try {
            if (cancelling.tryLock() || cancelling.tryLock(MOST_MILLIS_FOR_A_CANCEL, TimeUnit.MILLISECONDS)) {
                cancelling.unlock();
                return true;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return false;
    }

    private void cancelUntilEnded() {
        try {
            for (long wait = PATIENCE_MILLIS; !ended.await(wait, TimeUnit.MILLISECONDS); wait *= 2) {
                cancelOnce();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void cancelOnce() {
        cancelling.lock();
        try {
            Statement running = statement;
            if (running != null && ended.getCount() > 0) {
                running.cancel();
            }
        } catch (SQLException e) {
            LOG.debug("Could not cancel a statement (SQL state {})", e.getSQLState());
        } finally {
            cancelling.unlock();
        }
    }
}
