package io.github.wikigame.it;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.WikiDataSourceContract;
import org.junit.jupiter.api.Nested;

class ContractIT {
    abstract static class Through extends WikiDataSourceContract {
        private final RealSource kind;

        Through(RealSource kind) {
            this.kind = kind;
        }

        @Override
        protected WikiDataSource sourceOf(TestWiki wiki) throws Exception {
            return kind.of(LocalWiki.shared("contract", wiki));
        }

        @Override
        protected boolean cleansTitles() {
            return true;
        }
    }

    @Nested
    class Api extends Through {
        Api() {
            super(RealSource.API);
        }
    }

    @Nested
    class MariadbTitles extends Through {
        MariadbTitles() {
            super(RealSource.MARIADB_TITLES);
        }
    }

    @Nested
    class MariadbLinkTargets extends Through {
        MariadbLinkTargets() {
            super(RealSource.MARIADB_LINK_TARGETS);
        }
    }

    @Nested
    class PostgresTitles extends Through {
        PostgresTitles() {
            super(RealSource.POSTGRES_TITLES);
        }
    }

    @Nested
    class PostgresLinkTargets extends Through {
        PostgresLinkTargets() {
            super(RealSource.POSTGRES_LINK_TARGETS);
        }
    }

    @Nested
    class SqliteTitles extends Through {
        SqliteTitles() {
            super(RealSource.SQLITE_TITLES);
        }
    }

    @Nested
    class SqliteLinkTargets extends Through {
        SqliteLinkTargets() {
            super(RealSource.SQLITE_LINK_TARGETS);
        }
    }

    @Nested
    class DumpTitles extends Through {
        DumpTitles() {
            super(RealSource.DUMP_TITLES);
        }
    }

    @Nested
    class DumpLinkTargets extends Through {
        DumpLinkTargets() {
            super(RealSource.DUMP_LINK_TARGETS);
        }
    }
}
