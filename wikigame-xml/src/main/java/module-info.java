import org.jspecify.annotations.NullMarked;

/** Makes snapshots of prose links from MediaWiki's XML dumps. */
@NullMarked
module io.github.wikigame.xml {
    requires transitive io.github.wikigame.snapshot;
    requires java.xml;
    requires org.apache.commons.compress;
    requires org.apache.commons.io;
    requires org.tukaani.xz;

    exports io.github.wikigame.xml;
}
