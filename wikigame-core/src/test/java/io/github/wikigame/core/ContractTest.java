package io.github.wikigame.core;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.internal.run.SharedThreads;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.WikiDataSourceContract;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Nested;

class ContractTest {
    abstract static class OnExecutor extends WikiDataSourceContract {
        private final Executor executor;

        OnExecutor(Executor executor) {
            this.executor = executor;
        }

        @Override
        protected WikiDataSource sourceOf(TestWiki wiki) {
            return new Probe(wiki);
        }

        @Override
        protected GameBuilder builderOn(WikiDataSource source) {
            return WikiGames.builder(source).executor(executor);
        }

        @AfterAll
        void closeExecutor() {
            if (executor instanceof WikiExecutor ours) {
                ours.close();
            }
        }
    }

    @Nested
    class OnTheCallingThread extends OnExecutor {
        OnTheCallingThread() {
            super(Runnable::run);
        }
    }

    @Nested
    class OnOneThread extends OnExecutor {
        OnOneThread() {
            super(WikiExecutors.platform(1));
        }
    }

    @Nested
    class OnAPool extends OnExecutor {
        OnAPool() {
            super(WikiExecutors.platform(8));
        }
    }

    @Nested
    class OnVirtualThreadsOrElseTheSharedPool extends OnExecutor {
        OnVirtualThreadsOrElseTheSharedPool() {
            super(WikiExecutors.hasVirtualThreads() ? WikiExecutors.virtual() : SharedThreads.DEFAULT);
        }
    }

    @Nested
    class OnAUsersSourceForManyTitles extends WikiDataSourceContract {
        @Override
        protected WikiDataSource sourceOf(TestWiki wiki) {
            return new ManyTitlesSource(wiki);
        }
    }

    @Nested
    class ThroughEveryWrapper extends WikiDataSourceContract {
        @Override
        protected WikiDataSource sourceOf(TestWiki wiki) {
            WikiDataSource batching = new BatchingSource(
                    wiki, Abilities.of(50, 4, Abilities.Lookups.PROVING).testingNames(50), 500);
            return WikiGames.repository(() -> WikiGames.withFallback(
                            new Probe(wiki).failing(), WikiGames.rateLimited(batching, Integer.MAX_VALUE)))
                    .build();
        }
    }
}
