package io.github.wikigame.it;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.WikiDataSourceContract;
import org.junit.jupiter.api.Nested;

class ContractIT {
    abstract static class Through extends WikiDataSourceContract {
        private final RealSource kind;
        private final String[] switches;

        Through(RealSource kind, String... switches) {
            this.kind = kind;
            this.switches = switches;
        }

        @Override
        protected WikiDataSource sourceOf(TestWiki wiki) throws Exception {
            return kind.of(LocalWiki.shared("contract" + String.join("", switches), wiki, switches));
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
    class OldApi extends Through {
        OldApi() {
            super(RealSource.API, LocalWiki.OLD);
        }
    }

    @Nested
    class Mariadb extends Through {
        Mariadb() {
            super(RealSource.MARIADB);
        }
    }

    @Nested
    class OldMariadb extends Through {
        OldMariadb() {
            super(RealSource.MARIADB, LocalWiki.OLD);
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
    class Dump extends Through {
        Dump() {
            super(RealSource.DUMP);
        }
    }

    @Nested
    class OldDump extends Through {
        OldDump() {
            super(RealSource.DUMP, LocalWiki.OLD);
        }
    }

    @Nested
    class DumpLinkTargets extends Through {
        DumpLinkTargets() {
            super(RealSource.DUMP_LINK_TARGETS);
        }
    }
}
