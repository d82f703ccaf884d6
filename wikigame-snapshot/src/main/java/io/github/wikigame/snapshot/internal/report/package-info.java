/** How well a wiki is linked: what cannot be reached or left, and which links would mend that. */
@NullMarked
package io.github.wikigame.snapshot.internal.report;

import org.jspecify.annotations.NullMarked;
