/** Short programs to copy. Each runs with {@code java -cp examples/target/wikigame.jar} and its class name. */
@NullMarked
package io.github.wikigame.examples;

import org.jspecify.annotations.NullMarked;
