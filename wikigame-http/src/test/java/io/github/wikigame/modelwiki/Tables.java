package io.github.wikigame.modelwiki;

import java.io.IOException;
import java.util.function.BiConsumer;

/** A wiki's {@code page}, {@code linktarget}, {@code redirect} and {@code pagelinks} tables. */
interface Tables {
    int MAX_COLUMNS = 16;

    /** Passes on each row: its columns as whole numbers, in an array that may be reused, and its title, a char a byte. */
    void read(String table, BiConsumer<int[], String> rows) throws IOException;
}
