/** What a search asks of a source, and what it gets back. Start at {@link io.github.wikigame.internal.source.Session}. May use the helpers. */
@NullMarked
package io.github.wikigame.internal.source;

import org.jspecify.annotations.NullMarked;
