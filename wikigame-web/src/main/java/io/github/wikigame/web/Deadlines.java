package io.github.wikigame.web;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.util.thread.Scheduler;

/** Closes the connections of slow clients. Jetty's idle timeout alone lets a client stay by moving a byte now and then. */
final class Deadlines implements Connection.Listener {
    private final Scheduler clock;
    private final Duration limit;
    private final Map<Connection, Scheduler.Task> alarms = new ConcurrentHashMap<>();

    Deadlines(Scheduler clock, Duration limit) {
        this.clock = clock;
        this.limit = limit;
    }

    /** Gives the client the time limit, from now, to send a request or to take a piece of the answer. */
    void start(Connection connection) {
        stop(connection);
        Runnable close = () -> {
            alarms.remove(connection);
            connection.getEndPoint().close();
        };
        alarms.put(connection, clock.schedule(close, limit.toMillis(), TimeUnit.MILLISECONDS));
    }

    void stop(Connection connection) {
        Scheduler.Task alarm = alarms.remove(connection);
        if (alarm != null) {
            alarm.cancel();
        }
    }

    @Override
    public void onOpened(Connection connection) {
        start(connection);
    }

    @Override
    public void onClosed(Connection connection) {
        stop(connection);
    }
}
