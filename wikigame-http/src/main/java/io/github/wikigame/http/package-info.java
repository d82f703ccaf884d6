/** Reads links from a live wiki. Start at {@link io.github.wikigame.http.HttpWikiDataSource}. */
@NullMarked
package io.github.wikigame.http;

import org.jspecify.annotations.NullMarked;
