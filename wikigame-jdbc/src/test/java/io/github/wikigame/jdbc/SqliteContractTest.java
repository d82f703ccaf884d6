package io.github.wikigame.jdbc;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.WikiDataSourceContract;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;

class SqliteContractTest {
    @TempDir
    static Path folder;

    abstract static class InLayout extends WikiDataSourceContract {
        private final SqliteWiki.Layout layout;

        InLayout(SqliteWiki.Layout layout) {
            this.layout = layout;
        }

        @Override
        protected WikiDataSource sourceOf(TestWiki wiki) throws SQLException {
            return JdbcWikiDataSource.of(SqliteWiki.write(wiki, layout, folder.resolve(layout + ".sqlite")));
        }

        @Override
        protected boolean cleansTitles() {
            return true;
        }
    }

    @Nested
    class WithTitlesInPagelinks extends InLayout {
        WithTitlesInPagelinks() {
            super(SqliteWiki.Layout.TITLES);
        }
    }

    @Nested
    class InTheTransition extends InLayout {
        InTheTransition() {
            super(SqliteWiki.Layout.TRANSITION);
        }
    }

    @Nested
    class WithLinkTargets extends InLayout {
        WithLinkTargets() {
            super(SqliteWiki.Layout.LINK_TARGETS);
        }
    }
}
