package io.github.wikigame;

/** A limit was reached before the answer was known, in a method that has no result to say so. */
public final class SearchLimitException extends WikiGameException {
    private static final long serialVersionUID = 1;

    /** The limit that was reached. */
    private final Limit limit;

    /** The shortest length that was not ruled out. */
    private final int fewestClicksPossible;

    /**
     * Creates the exception.
     *
     * @param limit the limit that was reached
     * @param fewestClicksPossible the shortest length that was not ruled out
     */
    public SearchLimitException(Limit limit, int fewestClicksPossible) {
        super(
                "The game reached its " + nameOf(limit) + " before it knew the answer; any path has at least "
                        + fewestClicksPossible + " clicks. Raise that limit, or play on a snapshot.",
                null);
        this.limit = limit;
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

    private static String nameOf(Limit limit) {
        return switch (limit) {
            case TIME -> "time limit";
            case CALLS -> "call budget";
            case PAGES -> "page limit";
        };
    }
}
