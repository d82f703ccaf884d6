package io.github.wikigame.internal.question;

import java.util.List;

/** The answer to {@link Question.Distances}, in the order of its titles, with -1 where there is no path. */
public record ClickCounts(List<Integer> clicks) implements Answer {
    @Override
    public int weight() {
        return clicks.size();
    }
}
