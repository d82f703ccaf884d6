/** The request that answers each question of a search, and how its reply is read. May use {@code client}. */
@NullMarked
package io.github.wikigame.http.internal.requests;

import org.jspecify.annotations.NullMarked;
