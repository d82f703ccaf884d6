/** From what a person types to pages: exact titles, prefixes and words. May use {@code format} and {@code io}. */
@NullMarked
package io.github.wikigame.snapshot.internal.lookup;

import org.jspecify.annotations.NullMarked;
