package io.github.wikigame.internal.question;

/** Which way a side of the search follows links. */
public enum Direction {
    /** From the start, along links. */
    FORWARD,
    /** From the end, along backlinks. */
    BACKWARD;

    /** Returns the link by which a search in this direction gets from one page to the next. */
    public Link link(String known, String reached) {
        return this == FORWARD ? new Link(known, reached) : new Link(reached, known);
    }

    /** Returns the end of the link that a search in this direction comes from. */
    public String known(Link link) {
        return this == FORWARD ? link.from() : link.to();
    }

    /** Returns the end of the link that a search in this direction arrives at. */
    public String reached(Link link) {
        return this == FORWARD ? link.to() : link.from();
    }
}
