package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.internal.question.Links;
import io.github.wikigame.internal.question.PuzzleSpec;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Search;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecentPuzzlesTest {
    private final RecentPuzzles recent = new RecentPuzzles();
    private final List<Long> searched = new ArrayList<>();

    @Test
    void aPuzzleThatIsAskedForOftenIsSearchedOnceAndOthersAreForgotten() {
        for (long seed = 1; seed <= 40; seed++) {
            ask(0);
            ask(seed);
        }
        ask(1);

        assertThat(searched).containsOnlyOnce(0L).endsWith(40L, 1L);
    }

    private void ask(long seed) {
        PuzzleSpec spec =
                new PuzzleSpec(3, 1, seed, false, new PuzzleSpec.Ends(0, List.of(), List.of(), true), List.of());
        recent.get(new Question.Pairs(spec, Search.Bans.NONE, List.of()), () -> {
            searched.add(seed);
            return new Links(List.of());
        });
    }
}
