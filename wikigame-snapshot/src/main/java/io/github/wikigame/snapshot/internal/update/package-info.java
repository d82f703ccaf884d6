/** Crawling a wiki into a snapshot, and bringing one up to date. Uses {@code build}, {@code lookup}, {@code format} and {@code io}. */
@NullMarked
package io.github.wikigame.snapshot.internal.update;

import org.jspecify.annotations.NullMarked;
