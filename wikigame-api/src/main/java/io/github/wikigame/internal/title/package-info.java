/** What counts as a title, and what a typed one may mean. May use the helpers. */
@NullMarked
package io.github.wikigame.internal.title;

import org.jspecify.annotations.NullMarked;
