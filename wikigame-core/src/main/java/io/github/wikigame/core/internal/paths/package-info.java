/**
 * The graph of all shortest paths that a search found: counting, listing and drawing them. It asks no source, and uses
 * no other package of this module.
 */
@NullMarked
package io.github.wikigame.core.internal.paths;

import org.jspecify.annotations.NullMarked;
