/** The measurements of docs/performance.md. Each comparison is a ratio within one run. */
@NullMarked
package io.github.wikigame.benchmarks;

import org.jspecify.annotations.NullMarked;
