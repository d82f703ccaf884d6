import org.jspecify.annotations.NullMarked;

/** A whole wiki in one memory-mapped file: making it from dumps, and searching it. */
@NullMarked
module io.github.wikigame.snapshot {
    requires transitive io.github.wikigame;
    requires com.fasterxml.jackson.databind;
    requires jdk.unsupported;
    requires org.slf4j;

    exports io.github.wikigame.snapshot;
    exports io.github.wikigame.snapshot.internal.build to
            io.github.wikigame.xml;
    exports io.github.wikigame.snapshot.internal.format to
            io.github.wikigame.xml;
    exports io.github.wikigame.snapshot.internal.io to
            io.github.wikigame.xml;

    // Jackson calls the private methods that give the values their JSON form.
    opens io.github.wikigame.snapshot;
}
