package io.github.wikigame.snapshot.internal.update;

import java.util.NavigableSet;
import java.util.TreeSet;

/** The titles in which a file differs from the one before. */
public final class Difference {
    /** The new articles. */
    public final NavigableSet<String> added = new TreeSet<>();

    /** The titles that are no longer articles. */
    public final NavigableSet<String> removed = new TreeSet<>();

    /** The other articles whose links or classes differ. */
    public final NavigableSet<String> changed = new TreeSet<>();

    /** The redirects that lead elsewhere, or anywhere, or nowhere now. */
    public final NavigableSet<String> redirects = new TreeSet<>();

    boolean isEmpty() {
        return added.isEmpty() && removed.isEmpty() && changed.isEmpty() && redirects.isEmpty();
    }

    /** Adds the difference to a later file. */
    void append(Difference later) {
        for (String title : later.added) {
            (removed.remove(title) ? changed : added).add(title);
        }
        for (String title : later.removed) {
            changed.remove(title);
            if (!added.remove(title)) {
                removed.add(title);
            }
        }
        later.changed.stream().filter(title -> !added.contains(title)).forEach(changed::add);
        redirects.addAll(later.redirects);
    }
}
