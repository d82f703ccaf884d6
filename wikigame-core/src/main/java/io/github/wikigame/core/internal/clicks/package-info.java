/** What the wiki says of the titles and links that a player names. */
@NullMarked
package io.github.wikigame.core.internal.clicks;

import org.jspecify.annotations.NullMarked;
