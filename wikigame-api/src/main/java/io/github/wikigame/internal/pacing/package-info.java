/** How hard a server is pressed, and how it is told who presses. May use {@code source}, {@code title} and the helpers. */
@NullMarked
package io.github.wikigame.internal.pacing;

import org.jspecify.annotations.NullMarked;
