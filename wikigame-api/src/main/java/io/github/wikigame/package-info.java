/**
 * What a game is asked, what it answers, and where its links come from.
 *
 * <p>The rules are the same for every source. A click is a link from an article to an existing article. A link to a
 * redirect stands for the redirect's target, for one hop only, and a redirect is never in a path.
 */
@NullMarked
package io.github.wikigame;

import org.jspecify.annotations.NullMarked;
