/** The subcommands that play or judge games on any source. */
@NullMarked
package io.github.wikigame.cli.games;

import org.jspecify.annotations.NullMarked;
