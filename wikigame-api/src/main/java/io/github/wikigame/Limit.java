package io.github.wikigame;

/** What can stop a game before it knows the answer. */
public enum Limit {
    /** See {@link GameRequest#withTimeLimit}. */
    TIME,
    /** See {@link GameRequest#withCallBudget}. */
    CALLS,
    /** See {@link GameRequest#withPageLimit}. */
    PAGES
}
