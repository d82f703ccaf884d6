package io.github.wikigame.core.internal.run;

import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

/** Looks virtual threads up at run time, so that the library still runs on Java 17. */
public final class VirtualThreads {
    private static final int FIRST_RELEASE = 21;

    private VirtualThreads() {}

    /** Says whether this Java has them. */
    public static boolean areAvailable() {
        return Runtime.version().feature() >= FIRST_RELEASE;
    }

    /** Returns an executor that starts a named virtual thread for each task, if this Java has them. */
    public static Optional<ExecutorService> newExecutor(String name) {
        if (!areAvailable()) {
            return Optional.empty();
        }
        try {
            Class<?> builderType = Class.forName("java.lang.Thread$Builder");
            Object builder = Thread.class.getMethod("ofVirtual").invoke(null);
            builder = builderType.getMethod("name", String.class, long.class).invoke(builder, name + "-", 1L);
            Object factory = builderType.getMethod("factory").invoke(builder);
            return Optional.of((ExecutorService) Executors.class
                    .getMethod("newThreadPerTaskExecutor", ThreadFactory.class)
                    .invoke(null, factory));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Java " + Runtime.version() + " should have virtual threads", e);
        }
    }
}
