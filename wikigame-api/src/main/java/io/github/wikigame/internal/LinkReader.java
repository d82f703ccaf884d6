package io.github.wikigame.internal;

/** A source as the search by title sees it. */
public interface LinkReader {
    /** Says what the source does well. */
    Abilities abilities();

    /** Returns the kind of answer that the question names. */
    Answer answer(Question<?> question, Call call);
}
