/** What a source must tell so that a snapshot can be made of it and kept current. Uses {@code source}. */
@NullMarked
package io.github.wikigame.internal.crawl;

import org.jspecify.annotations.NullMarked;
