/** The one way to reach a source. Start at {@link io.github.wikigame.internal.source.Source}. */
@NullMarked
package io.github.wikigame.internal.source;

import org.jspecify.annotations.NullMarked;
