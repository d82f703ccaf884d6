/**
 * The fast ways between wikigame's own sources and its searches, and the helpers that those modules share. Not API:
 * anything here may change in any release.
 */
@NullMarked
package io.github.wikigame.internal;

import org.jspecify.annotations.NullMarked;
