/** What to ask a source, and what its answers prove. Start at {@link io.github.wikigame.core.internal.search.Solver}. May use {@code wrappers} and {@code run}. */
@NullMarked
package io.github.wikigame.core.internal.search;

import org.jspecify.annotations.NullMarked;
