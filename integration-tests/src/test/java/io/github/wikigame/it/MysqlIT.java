package io.github.wikigame.it;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.WikiDataSourceContract;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * The contract on MySQL itself, given as {@code -Dwikigame.mysql='jdbc:mariadb://HOST:PORT/?user=U&password=P&sslMode=trust'}.
 * It replaces the databases {@code wikigame_test_titles} and {@code wikigame_test_targets}.
 */
@EnabledIfSystemProperty(named = "wikigame.mysql", matches = ".+")
class MysqlIT {
    abstract static class Layout extends WikiDataSourceContract {
        private final boolean linkTargets;

        Layout(boolean linkTargets) {
            this.linkTargets = linkTargets;
        }

        @Override
        protected WikiDataSource sourceOf(TestWiki wiki) throws Exception {
            return JdbcWikiDataSource.of(Databases.pool(Databases.mysql(
                    System.getProperty("wikigame.mysql"), LocalWiki.shared("contract", wiki), linkTargets)));
        }

        @Override
        protected boolean cleansTitles() {
            return true;
        }
    }

    @Nested
    class Titles extends Layout {
        Titles() {
            super(false);
        }
    }

    @Nested
    class LinkTargets extends Layout {
        LinkTargets() {
            super(true);
        }
    }
}
