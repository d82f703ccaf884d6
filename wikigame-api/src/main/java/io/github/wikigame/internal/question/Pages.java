package io.github.wikigame.internal.question;

import java.util.List;

/** Articles that were asked for, by their own titles. */
public record Pages(List<String> titles, List<Question<Pages>> followUps) implements Reply<Pages> {
    @Override
    public int weight() {
        return titles.size();
    }
}
