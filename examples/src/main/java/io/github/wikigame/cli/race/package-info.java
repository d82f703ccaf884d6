/** The subcommand that compares the searches. */
@NullMarked
package io.github.wikigame.cli.race;

import org.jspecify.annotations.NullMarked;
