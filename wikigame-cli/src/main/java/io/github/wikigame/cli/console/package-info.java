/** What every subcommand shares: its streams, its progress and its exit codes. */
@NullMarked
package io.github.wikigame.cli.console;

import org.jspecify.annotations.NullMarked;
