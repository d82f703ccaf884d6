/** What can be asked of a source, and what comes back. All of it is immutable values. */
@NullMarked
package io.github.wikigame.internal.question;

import org.jspecify.annotations.NullMarked;
