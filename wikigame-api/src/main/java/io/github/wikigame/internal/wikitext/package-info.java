/** The links in a page's text, for the API and for XML dumps alike. Start at {@link io.github.wikigame.internal.wikitext.Wikitext}. May use {@code title}. */
@NullMarked
package io.github.wikigame.internal.wikitext;

import org.jspecify.annotations.NullMarked;
