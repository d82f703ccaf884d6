/** The game in a browser, on the library's public API alone. docs/web.md describes its routes. */
@NullMarked
package io.github.wikigame.web;

import org.jspecify.annotations.NullMarked;
