import org.jspecify.annotations.NullMarked;

/** A MediaWiki database as a source. It brings no driver and no pool. */
@NullMarked
module io.github.wikigame.jdbc {
    requires transitive io.github.wikigame;
    requires transitive java.sql;
    requires org.slf4j;

    exports io.github.wikigame.jdbc;
}
