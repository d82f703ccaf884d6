package io.github.wikigame.snapshot;

import io.github.wikigame.internal.question.Links;
import io.github.wikigame.internal.question.Question;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Keeps the last few single puzzles, since every visitor of a site asks for the day's, which takes as long as thousands of games. */
final class RecentPuzzles {
    private static final int KEPT = 16;

    /** In the order of their last use. */
    private final Map<Question.Pairs, Links> known =
            Collections.synchronizedMap(new LinkedHashMap<>(KEPT, 0.75f, true) {
                @Override
                protected boolean removeEldestEntry(Map.Entry<Question.Pairs, Links> eldest) {
                    return size() > KEPT;
                }
            });

    /** Returns the answer that is kept, or else searches. */
    Links get(Question.Pairs question, Supplier<Links> search) {
        Links puzzles = known.get(question);
        if (puzzles == null) {
            puzzles = search.get();
            if (question.spec().count() == 1 && question.spec().given().isEmpty()) {
                known.put(question, puzzles);
            }
        }
        return puzzles;
    }
}
