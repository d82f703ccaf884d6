/** The groups of options that several subcommands take, and the sources that they open. */
@NullMarked
package io.github.wikigame.cli.options;

import org.jspecify.annotations.NullMarked;
