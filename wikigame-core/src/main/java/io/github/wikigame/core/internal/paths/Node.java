package io.github.wikigame.core.internal.paths;

/** A page at one place on the paths. Through required pages, a path may pass the same page once in each leg. */
record Node(int leg, String title) implements Comparable<Node> {
    @Override
    public int compareTo(Node other) {
        return leg != other.leg ? Integer.compare(leg, other.leg) : title.compareTo(other.title);
    }
}
