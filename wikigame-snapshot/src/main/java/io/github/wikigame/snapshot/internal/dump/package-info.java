/**
 * Downloading a wiki's dumps, and reading them into a graph. Of this module it may use {@code build}, {@code format}
 * and {@code io}.
 */
@NullMarked
package io.github.wikigame.snapshot.internal.dump;

import org.jspecify.annotations.NullMarked;
