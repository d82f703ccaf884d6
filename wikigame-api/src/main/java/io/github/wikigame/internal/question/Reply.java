package io.github.wikigame.internal.question;

import java.util.List;

/**
 * An answer that may come in parts. All that it holds is true, but it rules nothing out until its follow-ups, and theirs,
 * have been read too. Parts may repeat each other.
 */
public interface Reply<A extends Reply<A>> extends Answer {
    /** Lists what is left to ask. */
    List<Question<A>> followUps();
}
