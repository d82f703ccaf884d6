package io.github.wikigame.cli.table;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Streams the rows of a file, whatever they stand for. How far it reads ahead depends on the text alone, never on how
 * fast that arrives. A bad row is an entry with a fault, and loses no other.
 */
interface Entries {
    /** Returns null at the end. */
    @Nullable
    Entry next() throws IOException;
}
