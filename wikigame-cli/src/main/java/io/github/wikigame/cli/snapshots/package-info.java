/** The subcommands that make a snapshot, or read one as a whole. */
@NullMarked
package io.github.wikigame.cli.snapshots;

import org.jspecify.annotations.NullMarked;
