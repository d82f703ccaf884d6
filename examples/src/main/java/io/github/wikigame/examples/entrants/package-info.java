/** One short search for each of Java's ways of being concurrent, written to be read side by side. */
@NullMarked
package io.github.wikigame.examples.entrants;

import org.jspecify.annotations.NullMarked;
