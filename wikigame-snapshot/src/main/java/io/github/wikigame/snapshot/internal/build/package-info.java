/**
 * Any graph in, one file out: collecting titles and links, numbering the pages, and sorting the lists. It does not know
 * where a graph comes from. Of this module it may use {@code format} and {@code io}.
 */
@NullMarked
package io.github.wikigame.snapshot.internal.build;

import org.jspecify.annotations.NullMarked;
