/** Reads rows from the tables and the JSON that people save, and writes tables. */
@NullMarked
package io.github.wikigame.cli.table;

import org.jspecify.annotations.NullMarked;
