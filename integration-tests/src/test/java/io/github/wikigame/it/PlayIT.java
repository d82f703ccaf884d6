package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.web.WikiGameServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.openqa.selenium.Keys;

/** Plays in Chromium, on the articles of a real MediaWiki whose pages are model-written, and on the sample's lists. */
@Timeout(120)
class PlayIT {
    private static final String OTTER = """
            {| class="infobox"
            ! colspan="2" | Otter
            |-
            ! Home
            | [[River]]s and coasts
            |-
            ! Food
            | [[Fish]] and [[crab]]s
            |-
            ! Length
            | 0.6 to 1.8 m
            |}
            '''Otters''' are playful hunters of the weasel family that spend much of their lives in water. Most live along
            [[stream]]s, where they dig dens in the bank, and one kind seldom leaves the [[sea]]. See [[#Habits|their habits]].

            == Food ==
            An otter eats up to a quarter of its own weight a day. It finds [[fish]] in muddy water with its whiskers, and
            some crack [[Rock 'n' "shell"|shells]] on a stone that they carry in a fold of skin.

            == Habits ==
            Otters slide down banks, wrestle and juggle pebbles. They are busiest at [[night]], and a family marks a long
            stretch of water as its own. [[Project:About|Our notes]] and [https://example.org/ a field guide] say more.
            """;

    private static LocalWiki wiki;
    private static Browser browser;
    private static String live;
    private static String sample;

    @BeforeAll
    static void start() throws IOException {
        wiki = LocalWiki.ofTexts(Map.of(
                "Otter", OTTER,
                "River", "A river flows to the [[sea]], as told [[#Mouth|below]].\n== Mouth ==",
                "Stream", "#REDIRECT [[River]]",
                "Fish", "Fish swim in a [[river]].",
                "Sea", "The sea has a [[tide]].",
                "Tide", "Tides follow the [[Moon]].",
                "Night", "The [[Moon]] shines.",
                "Moon", "It circles the Earth.",
                "Rock 'n' \"shell\"", "Nothing leads on from here.",
                "Project:About", "Notes."));
        wiki.maintain("refreshLinks.php");
        String api = "http://127.0.0.1:" + wiki.port + "/api.php";
        live = Machine.serveGame("--api", api, "--requests-per-minute", 60_000, "--avoid", "Night", "--back", "count");
        sample = Machine.serveGame();
        browser = new Browser();
    }

    @AfterEach
    void noScriptFailed() throws IOException {
        wiki.configure("");
        browser.run("if (origin !== 'null') localStorage.clear()");
        browser.open("about:blank");
        assertThat(browser.errors()).isEmpty();
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    @Test
    void playsOnArticlesToTheEndAndShowsWhichClicksLostGround() throws IOException {
        browser.open(live + "?mode=play");
        browser.await("setup", "Today’s puzzle");
        browser.click("#own-pair summary");
        browser.tabTo("Start");
        browser.press("Otter", Keys.TAB, "Moon", Keys.ENTER);
        browser.await("article", "playful hunters");
        assertThat(browser.texts("#article a[href][data-title]"))
                .containsExactly("Rivers", "Fish", "streams", "sea", "fish", "shells");
        browser.look("article");

        browser.click("a[data-title=Night]");
        browser.use("streams");
        browser.await("article", "A river flows");
        follow("Sea", "The sea has");
        follow("Tide", "Tides follow");
        browser.click("a[data-title=Moon]");

        browser.await("here", "You made it in 4 clicks");
        browser.await("score", "The shortest path takes 3");
        assertThat(browser.texts("#review .lost")).containsExactly("River lost 1 click");
        browser.look("finished");
    }

    @Test
    void aLinkWithinThePageScrollsAndIsNoMove() {
        openOtter();
        browser.run("document.querySelector('#article p').style.marginBottom = '200vh'");
        assertThat(browser.isInView("#article-Habits")).isFalse();
        browser.use("their habits");
        browser.awaitInView("#article-Habits");
        browser.await("counter", "0 clicks");
    }

    @Test
    void givingUpShowsAShortestWayFromThereAndLastsThroughAReload() throws IOException {
        openOtter();
        follow("Fish", "Fish swim");
        browser.use("Give up");
        browser.confirm(true);
        browser.await("score", "4 clicks away: Fish → River → Sea → Tide → Moon");
        browser.open(browser.address());
        browser.await("review", "Fish lost 2 clicks");
        browser.look("given-up");
        browser.use("Play this pair again");
        browser.await("article", "playful hunters");
    }

    @Test
    void theListAndItsFilterWorkWhenTheArticleDoesNot() throws IOException {
        wiki.configure("if ( ( $_REQUEST['action'] ?? '' ) === 'parse' ) { http_response_code( 403 ); exit; }");
        browser.open(live + "?mode=play&from=Night&to=Moon");
        browser.await("no-article", "play from the list");
        browser.tabTo("Filter");
        browser.press("x");
        browser.await("shown", "0 of 1 link");
        browser.press(Keys.BACK_SPACE, "mo", Keys.ENTER, Keys.ENTER);
        browser.await("here", "A perfect game: 1 click");
    }

    @Test
    void theBrowsersBackButtonGoesBackAPageAndFromTheStartLeaves() {
        browser.open(live);
        openOtter();
        browser.use("shells");
        browser.await("advice", "No path leads from here");
        browser.await("article", "Nothing leads on");
        browser.click("#back");
        browser.await("article", "playful hunters");
        follow("Fish", "Fish swim");
        follow("River", "A river flows");
        browser.back();
        browser.await("article", "Fish swim");
        browser.back();
        browser.await("article", "playful hunters");
        browser.await("counter", "6 clicks");
        browser.back();
        browser.await("solve", "How few clicks");
    }

    @Test
    void theBrowsersBackButtonKeepsTheGameWhereGoingBackIsForbidden() {
        browser.open(sample + "?mode=play&from=Otter&to=Moon");
        browser.await("actions", "Back");
        browser.tabTo("Going back");
        browser.press(Keys.END);
        browser.awaitThat("document.getElementById('back').hidden");
        clickHint(0);
        browser.await("counter", "1 click");
        browser.back();
        browser.await("advice", "does not allow going back");
        browser.await("counter", "1 click");
    }

    @Test
    void aSecondPairLeavesTheFirstGameAsItWas() {
        openOtter();
        follow("Fish", "Fish swim");
        browser.click("#own-pair summary");
        browser.press(Keys.TAB, "Sea", Keys.TAB, "Moon", Keys.ENTER);
        browser.await("article", "The sea has");
        browser.back();
        browser.await("article", "Fish swim");
        browser.inAnotherTab(() -> {
            browser.open(live + "?mode=play&from=Sea&to=Moon");
            browser.await("article", "The sea has");
            follow("Tide", "Tides follow");
        });
        browser.open(browser.address());
        browser.await("article", "Fish swim");
    }

    @Test
    void twoTabsOnOneGameKeepEachOthersClicks() {
        openOtter();
        browser.inAnotherTab(() -> {
            openOtter();
            follow("Fish", "Fish swim");
        });
        browser.await("article", "Fish swim");

        // A tab that has not yet heard of a move must not write over it.
        browser.run("onstorage = null");
        browser.inAnotherTab(() -> {
            browser.open(live + "?mode=play");
            browser.await("article", "Fish swim");
            follow("River", "A river flows");
        });
        browser.click("#back");
        browser.await("advice", "another tab");
        assertThat(browser.texts("#trail li")).containsExactly("Otter", "Fish", "River");
    }

    @Test
    void aDoubleClickIsOneMove() {
        openOtter();
        follow("Fish", "Fish swim");
        // Nothing shows that a move was not made, so any request is logged as an error.
        browser.run("window.realFetch = fetch; fetch = () => console.error('A double click sent a move')");
        browser.click("a[data-title=River]", 2);
        browser.run("fetch = realFetch");
        assertThat(browser.errors()).isEmpty();
        follow("River", "A river flows");
        browser.await("counter", "2 clicks");
    }

    @Test
    void aHintCountsOnceThroughAReload() throws IOException {
        for (int load = 0; load < 2; load++) {
            openOtter();
            browser.click("#hint");
            browser.await("advice", "“Sea”");
            assertThat(browser.texts("#counter, #article .best")).containsExactly("0 clicks · 1 hint", "sea");
        }
        browser.look("hint");
    }

    @Test
    void todaysPuzzleGoesOnWhereItWasLeft() throws IOException {
        browser.open(sample + "?mode=play");
        browser.await("setup", "Today’s puzzle");
        browser.use("Today’s puzzle");
        clickHint(0);
        browser.await("counter", "1 click");
        browser.look("list");
        returnToTodaysPuzzle();
        clickHint(1);
        clickHint(2);
        browser.await("here", "A perfect game: 3 clicks");
        returnToTodaysPuzzle();
        browser.await("here", "A perfect game: 3 clicks");
    }

    @Test
    void aGameSavedByAnEarlierReleaseGoesOn() {
        browser.open(sample);
        browser.run("""
                localStorage['wikigame the sample wiki'] = '{"from":"Otter","to":"Moon","clicks":["River"],"hints":2}'
                """);
        browser.open(sample + "?mode=play");
        browser.await("counter", "1 click · 2 hints");
    }

    @Test
    void savedGamesOutlastLinksThatAreGoneAndTheWikisName() {
        browser.open(sample);
        // As stored without the game's own titles. The sample has no link from Otter to Sea, and had another name.
        browser.run("""
                localStorage['wikigame the sample wiki ["otter","Moon"]'] =
                  '{"from":"otter","to":"Moon","clicks":["Fish","<","Sea","Moon"],"hints":1,"hinted":["3 Otter"],"way":null}';
                localStorage['wikigame an older name ["Fish","Moon"]'] =
                  '{"from":"Fish","to":"Moon","clicks":["Atlantis","Sea"],"hints":0,"hinted":[],"way":null}';
                """);
        for (int load = 0; load < 2; load++) {
            browser.open(sample + "?mode=play&from=otter&to=Moon");
            browser.await("here", "You made it in");
            assertThat(browser.texts("#trail li")).containsExactly("otter", "Fish", "otter", "Sea", "Moon");
        }

        browser.open(sample + "?mode=play&from=Fish&to=Moon");
        browser.await("counter", "2 clicks");
        browser.use("Give up");
        browser.confirm(true);
        browser.await("here", "You gave up after 2 clicks");
        browser.open(browser.address());
        browser.await("trail", "Atlantis");
    }

    @Test
    void backAfterAJumpWithinThePageOnlyScrolls() {
        browser.open(live + "?mode=play&from=Fish&to=Moon");
        browser.await("article", "Fish swim");
        follow("River", "A river flows");
        browser.use("below");
        browser.back();
        browser.use("below");
        follow("Sea", "The sea has");
        browser.await("counter", "2 clicks");
        browser.back();
        browser.await("article", "A river flows");
        browser.await("counter", "3 clicks");
    }

    @Test
    void aClickForAnotherTabIsNoMoveAndAQuickSecondActionWaitsForTheFirst() {
        openOtter();
        browser.run("""
        const link = title => document.querySelector(`a[data-title=${title}]`);
        link('Sea').dispatchEvent(new MouseEvent('click', { ctrlKey: true, bubbles: true, cancelable: true }));
        link('Fish').click();
        link('River').click();
        document.getElementById('hint').click();
        """);
        browser.await("counter", "1 click · 1 hint");
        assertThat(browser.texts("#trail li")).containsExactly("Otter", "Fish");
    }

    @Test
    void theGoalIsDescribedAndStartingAgainAsksFirst() {
        browser.open(live + "?mode=play&from=Otter&to=moon");
        browser.await("about-goal", "It circles the Earth.");
        browser.await("target", "Moon");
        browser.await("article", "playful hunters");
        follow("Fish", "Fish swim");
        browser.use("Start again");
        browser.confirm(false);
        follow("River", "A river flows");
        browser.use("Start again");
        browser.confirm(true);
        browser.await("counter", "0 clicks");
    }

    @Test
    void withoutStorageTheGameWorksAndSaysSo() {
        try (Browser strict = new Browser()) {
            strict.blockStorage();
            strict.open(live + "?mode=play&from=Tide&to=Moon");
            strict.await("unsaved", "not saved");
            strict.await("article", "Tides follow");
            strict.click("a[data-title=Moon]");
            strict.await("here", "A perfect game");
        }
    }

    @Test
    void aGameOutlastsASwapToAnotherNameAndARestart() throws IOException {
        Path file = Machine.newFolder().resolve("wiki.snapshot");
        write(file, "first", "א", "ב", "ג", "ד", "ה");
        int port = Machine.freePort();
        try (WikiGameServer server = WikiGameServer.builder(file).port(port).start()) {
            browser.open(server.uri() + "?mode=play&from=א&to=ה");
            clickHint(0);
            browser.await("counter", "1 click");
            write(file, "second", "ב", "א", "ג", "ד", "ה");
            browser.await("wiki", "second");
        }
        try (WikiGameServer server = WikiGameServer.builder(file).port(port).start()) {
            browser.open(server.uri() + "?mode=play");
            for (int clicks = 1; clicks <= 4; clicks++) {
                clickHint(clicks);
            }
            browser.await("here", "You made it in 5 clicks");
            browser.look("strayed");
            assertThat(browser.holdsOnAPhone("""
        [...document.querySelectorAll('#route-picture :is(p, rect[stroke-width])')].every(part => {
          const box = part.getBoundingClientRect();
          return box.left >= 0 && box.right <= innerWidth;
        })"""))
                    .as("the route and the caption are in view")
                    .isTrue();
            assertThat(browser.holdsOnAPhone("""
        [...document.querySelectorAll('#trail bdi')].map(title => title.getBoundingClientRect().left)
          .every((left, i, all) => !i || left > all[i - 1])""")).as("the arrows point onward").isTrue();
            browser.run("localStorage.clear()");
            browser.open(sample);
        }
    }

    private static void write(Path file, String name, String... chain) {
        SnapshotImporter.to(file)
                .importLinks(
                        name,
                        LocalDate.EPOCH,
                        links -> IntStream.range(1, chain.length).forEach(i -> links.link(chain[i - 1], chain[i])));
    }

    private static void returnToTodaysPuzzle() {
        browser.click("#new-puzzle");
        browser.await("counter", "0 clicks");
        browser.click("#today");
    }

    private static void openOtter() {
        browser.open(live + "?mode=play&from=Otter&to=Moon");
        browser.await("article", "playful hunters");
    }

    private static void follow(String title, String text) {
        browser.click("a[data-title=" + title + "]");
        browser.await("article", text);
    }

    private static void clickHint(int clicksSoFar) {
        browser.await("counter", clicksSoFar + " click");
        browser.click("#hint");
        browser.await("advice", "shortest way");
        browser.press(Keys.ENTER);
    }
}
