/**
 * Searches on an open file, by page number and never by title. Of this module it may use {@code format}.
 */
@NullMarked
package io.github.wikigame.snapshot.internal.search;

import org.jspecify.annotations.NullMarked;
