package io.github.wikigame.examples.entrants;

import io.github.wikigame.WikiDataSource;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.condition.EnabledForJreRange;

class EntrantsTest {
    @Nested
    class Sequential extends EntrantContract {
        @Override
        protected Entrant on(WikiDataSource source) {
            return new SequentialSearch(source);
        }

        @Override
        protected boolean isConcurrent() {
            return false;
        }
    }

    @Nested
    class OnAnExecutor extends EntrantContract {
        @Override
        protected Entrant on(WikiDataSource source) {
            return new ExecutorSearch(source, 4);
        }
    }

    @Nested
    class OnFutures extends EntrantContract {
        @Override
        protected Entrant on(WikiDataSource source) {
            return new CompletableFutureSearch(source, 4);
        }
    }

    @EnabledForJreRange(minVersion = 21)
    @Nested
    class OnVirtualThreads extends EntrantContract {
        @Override
        protected Entrant on(WikiDataSource source) {
            return new VirtualThreadSearch(source);
        }
    }

    @Nested
    class TwoWay extends EntrantContract {
        @Override
        protected Entrant on(WikiDataSource source) {
            return new TwoWaySearch(source, Executors::newCachedThreadPool);
        }
    }
}
