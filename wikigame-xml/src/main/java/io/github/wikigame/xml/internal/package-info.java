/** Unpacking and reading XML dumps. */
@NullMarked
package io.github.wikigame.xml.internal;

import org.jspecify.annotations.NullMarked;
