package io.github.wikigame;

import java.util.List;

/** A limit was reached before the answer was known, in a method that has no result to say so. */
public final class SearchLimitException extends WikiGameException {
    private static final long serialVersionUID = 1;

    /** The limit that was reached. */
    private final Limit limit;

    /** The shortest length that was not ruled out. */
    private final int fewestClicksPossible;

    /** The best path known. */
    private final String[] bestPath;

    /**
     * Creates the exception.
     *
     * @param limit the limit that was reached
     * @param fewestClicksPossible the shortest length that was not ruled out
     * @param bestPath its titles, or none
     */
    public SearchLimitException(Limit limit, int fewestClicksPossible, List<String> bestPath) {
        super(
                "The " + nameOf(limit) + " was reached before the answer was known"
                        + (fewestClicksPossible > 0
                                ? "; any path has at least " + fewestClicksPossible + " clicks"
                                : "")
                        + ". Raise that limit, or use a snapshot.",
                null);
        this.limit = limit;
        this.bestPath = bestPath.toArray(String[]::new);
        this.fewestClicksPossible = fewestClicksPossible;
    }

    /** {@return the limit that was reached} */
    public Limit limit() {
        return limit;
    }

    /** {@return the shortest length that was not ruled out: any path has at least this many clicks} */
    public int fewestClicksPossible() {
        return fewestClicksPossible;
    }

    /** {@return what {@link GameResult.Stopped#bestPath()} does: a real path that may not be a shortest, or none} */
    public List<String> bestPath() {
        return List.of(bestPath);
    }

    private static String nameOf(Limit limit) {
        return switch (limit) {
            case TIME -> "time limit";
            case CALLS -> "call budget";
            case PAGES -> "page limit";
        };
    }
}
