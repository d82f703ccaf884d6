/** One game in progress: its limits, its threads and its calls. It knows no search and no wrapper, and uses no other room of core. */
@NullMarked
package io.github.wikigame.core.internal.run;

import org.jspecify.annotations.NullMarked;
