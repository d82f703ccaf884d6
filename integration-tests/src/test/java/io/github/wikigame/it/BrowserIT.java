package io.github.wikigame.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.snapshot.SnapshotImporter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.openqa.selenium.Keys;

/** Drives {@code wikigame serve} in Chromium with the keyboard alone, on a real MediaWiki whose pages are model-written. */
@Timeout(300)
class BrowserIT {
    private static final String START = "\"Otter\" & friends";
    private static final String MIDDLE = "Rock 'n' roll";
    private static final String GOAL = "Ёжик в тумане";

    private static LocalWiki wiki;
    private static Browser browser;
    private static String api;

    @BeforeAll
    static void start() throws IOException {
        String fillers =
                IntStream.range(0, 30).mapToObj(i -> "[[Filler " + i + "]]").collect(joining(" "));
        Map<String, String> texts = new HashMap<>(Map.of(
                START,
                "== Music ==\nThey all like [[" + MIDDLE + "|<b>loud</b> &lt;img src=x&gt; songs]] a lot. [[Q&A]] "
                        + fillers,
                MIDDLE,
                "{{Box|[[" + GOAL + "]]}}",
                "Q&A",
                "See [[" + GOAL + "]].",
                GOAL,
                "A film.",
                "Template:Box",
                "{{{1}}}"));
        IntStream.range(0, 30).forEach(i -> texts.put("Filler " + i, "[[" + MIDDLE + "]]"));
        wiki = LocalWiki.ofTexts(texts);
        wiki.maintain("refreshLinks.php");
        api = "http://127.0.0.1:" + wiki.port + "/api.php";
        browser = new Browser();
    }

    @AfterEach
    void noScriptFailed() throws IOException {
        wiki.configure("");
        assertThat(browser.errors()).isEmpty();
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    @Test
    void solvesLiveWithCompletionRulesAndASharedAddress() throws IOException {
        browser.open(Machine.serveGame("--api", api));
        browser.await("wiki", "live on 127.0.0.1");
        browser.press("ёжик");
        browser.await("from-titles", GOAL);
        browser.look("completing");
        browser.press(Keys.ARROW_DOWN, Keys.ENTER);
        browser.tabTo("To");
        browser.press(START, Keys.ENTER);
        browser.await("message", "No path");
        browser.look("no-path");

        browser.use("Swap");
        browser.await("summary", "2 clicks · 2 shortest paths");
        browser.use("House rules");
        browser.tabTo("Avoid these articles");
        browser.press("Q&A");
        browser.use("Find the paths");
        browser.await("summary", "2 clicks · 1 shortest path");

        browser.open(browser.address());
        browser.await("hops", "Click “loud <img src=x> songs” in the text, under “Music”");
        browser.await("hops", "in a template");
        browser.await("paths-picture", MIDDLE);
        assertThat(browser.value("from")).isEqualTo(START);
        browser.look("solved-live");
    }

    @Test
    void swapAnswersForTheOtherDirection() {
        browser.open(Machine.serveGame("--api", api) + "?from=Filler+1&to=" + GOAL);
        browser.await("hops", "in a template");

        browser.use("Swap");

        browser.await("message", "No chain of links leads from “" + GOAL + "”");
        assertThat(browser.holdsOnAPhone("document.getElementById('result').hidden"))
                .isTrue();
    }

    @Test
    void aLinkThatWasConfirmedIsNotOfferedOnceItIsGone() {
        Path file = snapshotOf(links -> links.link("Filler 29", MIDDLE));
        String address = Machine.serveGame("--api", api, "--snapshot", file) + "?from=Filler+29&to=" + MIDDLE;
        browser.open(address);
        browser.await("hops", "in the text");
        browser.await("caveat", "on the live wiki now");
        try {
            wiki.edit("Filler 29", "The link is gone.");
            browser.open(address);

            browser.await("message", "No path");
        } finally {
            wiki.edit("Filler 29", "[[" + MIDDLE + "]]");
        }
    }

    @Test
    void aBanInLowerCaseIsKeptAndAMistypedOneIsOffered() throws IOException {
        Path file = snapshotOf(
                links -> Stream.of("United States", "New Zealand", "Peru").forEach(land -> {
                    links.link("A", land);
                    links.link(land, "Z");
                }));
        browser.open(Machine.serveGame("--snapshot", file) + "?from=A&to=Z&avoid=united+states&avoid=zeland");

        browser.await("summary", "2 shortest paths");
        browser.await("message", "nothing called “zeland”");
        assertThat(browser.address()).contains("avoid=United+States");
        browser.look("unknown-ban");
        browser.use("New Zealand");
        browser.await("summary", "1 shortest path");
    }

    @Test
    void noBanIsDroppedInSilenceAndOnlyTheSourcesRulesAreOffered() {
        String inLowerCase =
                IntStream.range(0, 12).mapToObj(i -> "&avoid=FILLER+" + i).collect(joining());
        browser.open(Machine.serveGame("--api", api, "--requests-per-minute", 60_000) + "?from=Filler+20&to=" + GOAL
                + "&avoidCategory=films&avoidText=жик" + inLowerCase);
        browser.await("summary", "1 shortest path");
        browser.await("message", "No article is in “Category:");
        browser.await("message", "“" + GOAL + "” is the start or the goal");
        assertThat(browser.address()).contains("avoid=Filler+11");
        browser.awaitThat("document.querySelector('[name=avoidHubs]').closest('label').hidden");
        assertThat(browser.texts("#rules").get(0)).contains("categories").doesNotContain("disambiguation");
    }

    @Test
    void onePathIsShownBeforeTheCountAndStaysIfThatFails() {
        browser.open(Machine.serveGame("--api", api) + "?from=Filler+1&to=Filler+1");
        browser.await("summary", "0 clicks · 1 shortest path");
        browser.run("""
        const real = fetch;
        fetch = (address, ...rest) => /solve.*path=/.test(address) ? Promise.reject(new Error()) : real(address, ...rest);
        document.getElementById('to').value = 'Ёжик в тумане';
        """);
        browser.use("Find the paths");
        browser.await("summary", "2 clicks · paths not counted");
        browser.await("hops", "in a template");
    }

    @Test
    void thePictureShowsTheListedPathReadablyOnAPhone() throws IOException {
        Path file = snapshotOf(links -> {
            links.link("A", "Byway");
            links.link("Byway", "Footpath");
            links.link("Footpath", "Z");
            for (int i = 0; i < 100; i++) {
                links.link("A", "Left " + i / 10);
                links.link("Left " + i / 10, "Right " + i % 10);
                links.link("Right " + i % 10, "Z");
            }
        });
        browser.open(Machine.serveGame("--snapshot", file) + "?from=A&to=Z");
        browser.await("summary", "101 shortest paths");
        browser.look("many-paths");

        assertThat(browser.holdsOnAPhone("""
                        ['A', ...[...document.querySelectorAll('#hops strong')].map(to => to.textContent)].every(title => {
                          const frame = document.getElementById('paths-picture');
                          const text = [...frame.querySelectorAll('text')].find(each => each.textContent === title);
                          const box = text.parentNode.getBoundingClientRect(), view = frame.getBoundingClientRect();
                          return 13 * text.getScreenCTM().a >= 11
                            && box.left >= view.left && box.right <= view.right;
                        })""")).isTrue();
    }

    @Test
    void eachKindOfTroubleHasItsOwnMessage() throws IOException {
        String site = Machine.serveGame("--api", api);
        browser.open(site + "?from=Filer+1&to=Q%26A");
        browser.await("message", "There is no article called “Filer 1”");
        browser.look("unknown-title");
        browser.use("Filler 1");
        browser.await("message", "No path");

        browser.open(site + "?from=Filler+1&to=Filler+2&avoidHubs=3");
        browser.await("message", "cannot tell the most linked");

        wiki.configure("sleep( 4 );");
        browser.open(site + "?from=Filler+3&to=Ёжик+в+тумане&via=Rock+'n'+roll&avoid=Filler+9");
        browser.await("progress", "to the wiki so far");
        browser.look("waiting");
        browser.use("Cancel");
        browser.await("message", "Cancelled");

        browser.open(Machine.serveGame("--api", api, "--time-limit", 2) + "?from=Filler+4&to=Filler+5");
        browser.await("message", "Limit reached");
        browser.look("limit");

        wiki.configure("http_response_code( 403 ); exit;");
        browser.open(site + "?from=Filler+6&to=Filler+7");
        browser.await("message", "The source failed");
        browser.look("failed");
    }

    @Test
    void solvesOnTheSample() throws IOException {
        String site = Machine.serveGame();
        browser.open(site + "?from=Animal&to=Rocket");
        browser.await("wiki", "the sample wiki as of 2026-12-25");
        browser.await("hops-note", "no page text");
        browser.look("solved");

        browser.open(site + "?from=darwin&to=Moon");
        browser.await("message", "Charles Darwin");
    }

    private static Path snapshotOf(Consumer<SnapshotImporter.LinkList> links) {
        Path file = Machine.newFolder().resolve("wiki.snapshot");
        SnapshotImporter.to(file).importLinks("test", LocalDate.EPOCH, links);
        return file;
    }
}
