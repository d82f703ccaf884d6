/** Sources around sources, and how a game gets its session through them. Each decorates a session. Uses no other room of core. */
@NullMarked
package io.github.wikigame.core.internal.wrappers;

import org.jspecify.annotations.NullMarked;
