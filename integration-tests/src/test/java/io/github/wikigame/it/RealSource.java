package io.github.wikigame.it;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.jdbc.JdbcWikiDataSource;

/** Every real way to read a local wiki. */
enum RealSource {
    API,
    MARIADB,
    MARIADB_LINK_TARGETS,
    POSTGRES_TITLES,
    POSTGRES_LINK_TARGETS,
    SQLITE_TITLES,
    SQLITE_LINK_TARGETS,
    DUMP,
    DUMP_LINK_TARGETS;

    WikiDataSource of(LocalWiki wiki) throws Exception {
        return switch (this) {
            case API -> wiki.api().build();
            case DUMP, DUMP_LINK_TARGETS -> wiki.snapshot(hasLinkTargets());
            default -> JdbcWikiDataSource.of(Databases.pool(jdbcUrl(wiki)));
        };
    }

    String jdbcUrl(LocalWiki wiki) throws Exception {
        return switch (this) {
            case POSTGRES_TITLES, POSTGRES_LINK_TARGETS -> Databases.postgres(wiki, hasLinkTargets());
            case SQLITE_TITLES, SQLITE_LINK_TARGETS -> Databases.sqlite(wiki, hasLinkTargets());
            default -> wiki.jdbcUrl(hasLinkTargets());
        };
    }

    private boolean hasLinkTargets() {
        return name().endsWith("LINK_TARGETS");
    }
}
