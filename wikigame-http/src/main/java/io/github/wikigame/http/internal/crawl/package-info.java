/** The API requests that read a whole wiki and its changes. Uses {@code client}. */
@NullMarked
package io.github.wikigame.http.internal.crawl;

import org.jspecify.annotations.NullMarked;
