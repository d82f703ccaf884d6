/**
 * The layout of a snapshot file, as docs/snapshot-format.md describes it: the header, and how sections are read and
 * written. Of this module it may use {@code io}.
 */
@NullMarked
package io.github.wikigame.snapshot.internal.format;

import org.jspecify.annotations.NullMarked;
