/** A whole game on its sources: its rules, its legs, and what the live wiki says of a snapshot's answer. */
@NullMarked
package io.github.wikigame.core.internal.solve;

import org.jspecify.annotations.NullMarked;
