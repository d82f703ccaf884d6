/** Plays games on any source. Start at {@link io.github.wikigame.core.WikiGames}. */
@NullMarked
package io.github.wikigame.core;

import org.jspecify.annotations.NullMarked;
