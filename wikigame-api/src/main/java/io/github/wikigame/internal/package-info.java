/** Helpers that wikigame's modules share. Not API: anything here or below may change in any release. Uses no other internal package. */
@NullMarked
package io.github.wikigame.internal;

import org.jspecify.annotations.NullMarked;
