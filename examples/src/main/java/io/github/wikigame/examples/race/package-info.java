/** The subcommand that compares the searches. */
@NullMarked
package io.github.wikigame.examples.race;

import org.jspecify.annotations.NullMarked;
