/** The {@code wikigame} command, built on the public API alone. */
@NullMarked
package io.github.wikigame.cli;

import org.jspecify.annotations.NullMarked;
