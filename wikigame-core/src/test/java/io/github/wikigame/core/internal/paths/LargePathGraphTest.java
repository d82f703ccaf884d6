package io.github.wikigame.core.internal.paths;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.testkit.TestWiki;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The long and the wide graph are so large that work which grows with their square would pass the time-out. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LargePathGraphTest {
    private final List<Link> links = new ArrayList<>();

    @Test
    void aLongPathThatFindsNoRoomIsWalkedOnce() {
        int length = 30_000;
        IntStream.range(0, Excerpt.PAGES_PER_LAYER).forEach(i -> chain("A", "Door " + i, "Main 0"));
        chain("A", "Side door", "Side 0");
        for (String way : List.of("Main ", "Side ")) {
            IntStream.range(0, length).forEach(i -> chain(way + i, i + 1 < length ? way + (i + 1) : "Z"));
        }

        assertThat(graph().toDot()).contains("7 shortest paths of 30002 clicks").doesNotContain("Side");
        assertThat(graph().stream().map(List::size)).hasSize(7).containsOnly(length + 3);
    }

    @Test
    void aWidePageThatFindsNoRoomIsReadOnce() {
        int width = 30_000;
        // The doors are the busiest pages of the first layer and fill it, so no way to the hub can be shown.
        IntStream.range(0, Excerpt.PAGES_PER_LAYER).forEach(i -> chain("A", "Door " + i, "Hall"));
        IntStream.range(0, width).forEach(i -> chain("A", "Entry " + i, "Hub"));
        IntStream.range(0, width).forEach(i -> chain("Hub", "Exit " + i, "Yard"));
        chain("Yard", "Lane", "Alley", "Back gate", "Z");
        chain("Hall", "Passage", "Court");
        IntStream.range(0, width + 1).forEach(i -> chain("Court", "Gate " + i, "Lobby", "Stair " + i, "Z"));

        assertThat(graph().toSvg()).contains("Door 5", "Hall").doesNotContain("Hub");
    }

    @Test
    void aPictureRoundsANumberOfHundredsOfDigitsAndTheCountDoesNot() {
        int length = 2_000;
        List<String> layer = List.of("A");
        for (int i = 0; i <= length; i++) {
            List<String> next = i < length ? List.of("Left " + i, "Right " + i) : List.of("Z");
            layer.forEach(from -> next.forEach(to -> chain(from, to)));
            layer = next;
        }
        PathGraph graph = graph();

        assertThat(graph.toDot()).contains("About 1.15e+602 shortest paths");
        assertThat(graph.count()).isEqualTo(BigInteger.TWO.pow(length));
        assertThat(graph.stream().limit(3)).hasSize(3).doesNotHaveDuplicates();
    }

    private void chain(String... titles) {
        for (int i = 1; i < titles.length; i++) {
            links.add(new Link(titles[i - 1], titles[i]));
        }
    }

    private PathGraph graph() {
        ShortestPaths small =
                WikiGames.twoWay(new TestWiki().page("A").asSource()).shortestPaths(GameRequest.of("A", "A"));
        return new PathGraph(new Outcome("A", "Z", links, false), small.cost(), small.provenance());
    }
}
