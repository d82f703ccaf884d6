package io.github.wikigame.internal.question;

/** What a {@link Question} gets back. */
public interface Answer {
    /** Counts the titles that it holds. */
    int weight();
}
