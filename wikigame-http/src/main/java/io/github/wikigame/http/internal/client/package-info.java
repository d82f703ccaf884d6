/** One request to the API and its reply: sending, logging in, pacing, retrying and checking. It knows nothing of links, and uses no other room. */
@NullMarked
package io.github.wikigame.http.internal.client;

import org.jspecify.annotations.NullMarked;
