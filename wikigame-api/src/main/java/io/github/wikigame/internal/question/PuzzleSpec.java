package io.github.wikigame.internal.question;

import java.util.List;

/**
 * Which puzzles are wanted. A puzzle is written as a {@link Link} from its start to its goal.
 *
 * @param count the most puzzles
 * @param uniform whether all ends are equally welcome, or else the well linked come first
 * @param given the earlier puzzles, which must not come again, and whose ends come last
 */
public record PuzzleSpec(int clicks, int count, long seed, boolean uniform, Ends ends, List<Link> given) {
    /** The same after other puzzles, for so many more. */
    public PuzzleSpec after(List<Link> earlier, int more) {
        return new PuzzleSpec(clicks, more, seed, uniform, ends, List.copyOf(earlier));
    }

    /**
     * The articles that may be a start or a goal.
     *
     * @param minBacklinks for an end that is not listed
     * @param starts by their own titles, or none for any article
     * @param goals the same
     * @param goalsRepeat whether a goal may come again once all have come
     */
    public record Ends(int minBacklinks, List<String> starts, List<String> goals, boolean goalsRepeat) {}
}
