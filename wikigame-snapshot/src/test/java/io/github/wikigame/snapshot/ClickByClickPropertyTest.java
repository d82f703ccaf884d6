package io.github.wikigame.snapshot;

import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.internal.ChangingGames;
import io.github.wikigame.testkit.internal.RandomGames;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ClickByClickPropertyTest {
    /** The pages without links only make a goal's table dearer, so that searches are tested as well as tables. */
    @Property(seed = "23")
    void movesOneAtATimeGiveTheVerdictOnTheWholeTrail(@ForAll long seed) {
        Random random = new Random(seed);
        TestWiki wiki = RandomGames.wiki(random);
        int idlePages = random.nextBoolean() ? 0 : 4000;
        try (WikiSnapshot snapshot = snapshotOf(wiki, idlePages)) {
            RandomGames.play(wiki, snapshot, random);
        }
    }

    @Property(seed = "30")
    void aGameSurvivesSwapsAndAWikiThatLeavesItsSnapshotBehind(@ForAll long seed) {
        ChangingGames.playWithSnapshots(wiki -> snapshotOf(wiki, 0), new Random(seed));
    }

    @Test
    void aCacheThatKnowsADeletedPageFailsNothing() {
        aGameSurvivesSwapsAndAWikiThatLeavesItsSnapshotBehind(2288618862L);
    }

    @Test
    void aSnapshotThatStandsInAndLacksTheGoalsNewTitleTakesNoWinBack() {
        aGameSurvivesSwapsAndAWikiThatLeavesItsSnapshotBehind(56901);
    }

    private static WikiSnapshot snapshotOf(TestWiki wiki, int idlePages) {
        return WikiSnapshot.inMemory("testwiki", Snapshots.DAY, list -> {
            IntStream.range(0, idlePages).forEach(page -> list.page("Idle " + page));
            wiki.articles().forEach(list::page);
            wiki.articles().forEach(from -> wiki.clicksFrom(from).forEach(to -> list.link(from, to)));
            wiki.redirects()
                    .keySet()
                    .forEach(name -> wiki.articleFor(name).ifPresent(article -> list.redirect(name, article)));
        });
    }
}
