/** Distances from some pages to all others. May use {@code format} and {@code io}. */
@NullMarked
package io.github.wikigame.snapshot.internal.tables;

import org.jspecify.annotations.NullMarked;
