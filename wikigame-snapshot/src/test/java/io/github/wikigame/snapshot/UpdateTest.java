package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiGames;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UpdateTest {
    private final EditableWiki wiki = new EditableWiki();

    @TempDir
    Path folder;

    private Path file;
    private SnapshotUpdater updater;

    @BeforeEach
    void writeSomePages() {
        file = folder.resolve("wiki.snapshot");
        updater = SnapshotUpdater.of(file, wiki);
        wiki.article("A", "B", "Red");
        wiki.article("B", "Alias");
        wiki.article("C", "A");
        wiki.redirect("Alias", "C");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void endsEqualToTheWikiWhateverFailsChangesOrRunsOutOnTheWay(int seed) {
        Random random = new Random(seed);
        wiki.prose = seed % 4 == 0;
        IntStream.range(0, 80).forEach(i -> wiki.changeAtRandom(random));
        Runnable trouble = () -> {
            if (random.nextInt(4) == 0) {
                wiki.changeAtRandom(random);
            }
            if (random.nextInt(25) == 0) {
                throw new WikiSourceException("Down");
            }
        };
        wiki.beforeRequest = trouble;
        while (fails(this::crawl)) {
            assertThat(file).doesNotExist();
        }
        for (int round = 0; round < 12; round++) {
            IntStream.range(0, random.nextInt(round % 4 == 0 ? 60 : 6)).forEach(i -> wiki.changeAtRandom(random));
            wiki.beforeRequest = trouble;
            fails(updater.withRequestBudget(6 + random.nextInt(40))::update);
            wiki.beforeRequest = () -> {};
            if (random.nextBoolean()) {
                wiki.runJobs(100);
            }

            updateInSteps(6 + random.nextInt(30));

            assertThat(EditableWiki.describe(file)).as("round %d", round).hasSameElementsAs(wiki.facts());
            assertThat(folder.toFile().list()).containsExactly("wiki.snapshot");
        }
    }

    @Test
    void keepsTheMainPageThatTheCrawlFound() {
        wiki.mainPage = "Étusivu";
        crawl();
        later();
        wiki.article("Red");

        assertThat(updater.update().addedArticles()).containsExactly("Red");

        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            assertThat(snapshot.mainPage()).contains("Étusivu");
        }
    }

    @Test
    void anUpdateThroughTheApiTellsTheAddressThatADatabaseCouldNot() {
        wiki.database = true;
        crawl();
        wiki.database = false;
        later();
        wiki.article("Red");

        updater.update();

        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            assertThat(snapshot.articleBase()).contains(URI.create("https://wiki.example.org/wiki/"));
        }
    }

    @Test
    void reportsWhatChanged() {
        crawl();
        later();
        wiki.article("Red");
        wiki.save("C", null);
        wiki.redirect("New alias", "A");

        SnapshotUpdater.Report report = updater.update();

        assertThat(report.addedArticles()).containsExactly("Red");
        assertThat(report.removedArticles()).containsExactly("C");
        assertThat(report.changedArticles()).containsExactly("A");
        assertThat(report.changedRedirects()).containsExactly("New alias");
        assertThat(report.time()).isEqualTo(wiki.now).isEqualTo(timeOfFile());
    }

    @Test
    void whenNothingChangedTwoRequestsWriteNothingAndResultsStillStateTheNewTime() throws IOException {
        crawl();
        byte[] before = Files.readAllBytes(file);
        try (WikiRepository repository =
                WikiGames.repository(updater.snapshots()).build()) {
            later();
            wiki.requests = 0;

            repository.refresh();

            assertThat(wiki.requests)
                    .as("the changes, and the articles that were edited last")
                    .isEqualTo(2);
            assertThat(file).hasBinaryContent(before);
            assertThat(WikiGames.twoWay(repository)
                            .solve(GameRequest.of("A", "C"))
                            .provenance()
                            .snapshotTime())
                    .contains(wiki.now);
        }
    }

    @Test
    void aServiceSeesHowOldItsDataIsAndHowEachRefreshEnded() {
        crawl();
        SnapshotUpdater following = updater.withRequestBudget(8);
        try (WikiRepository repository =
                WikiGames.repository(following.snapshots()).build()) {
            assertThat(following.lastReport()).isEmpty();
            assertThat(following.time()).isEqualTo(timeOfFile());

            later();
            repository.refresh();
            Instant checked = wiki.now;
            assertThat(following.time()).isEqualTo(checked).isAfter(timeOfFile());

            later();
            failAt(1);
            assertThatThrownBy(repository::refresh).isInstanceOf(WikiSourceException.class);
            assertThat(following.lastFailure()).map(Throwable::getMessage).contains("Down");
            assertThat(following.time()).isEqualTo(checked);

            wiki.beforeRequest = () -> {};
            for (int page = 0; page < 100; page++) {
                later();
                wiki.article("New " + page, "A");
            }
            repository.refresh();
            assertThat(following.lastFailure()).isEmpty();
            assertThat(following.lastReport().orElseThrow().isCurrent()).isFalse();
            assertThat(following.lastReport().orElseThrow().addedArticles()).contains("New 0");
            assertThat(following.time()).isAfter(checked).isBefore(wiki.now);
        }
    }

    @Test
    void aFailureAtAnyRequestLeavesTheFileAndLosesNoChange() throws IOException {
        crawl();
        byte[] before = Files.readAllBytes(file);
        later();
        wiki.article("Red", "Alias");
        wiki.redirect("Alias", "A");
        int failures = 0;
        for (failAt(1); fails(updater::update); failAt(++failures + 1)) {
            assertThat(file).hasBinaryContent(before);
            assertThat(folder.toFile().list()).containsExactly("wiki.snapshot");
        }

        assertThat(failures).isGreaterThan(4);
        assertThat(EditableWiki.describe(file)).isEqualTo(wiki.facts());
    }

    @Test
    void aBudgetLeavesTheFileAtAnEarlierTimeBeforeWhichNothingIsMissing() {
        crawl();
        Instant start = wiki.now;
        for (int i = 1; i <= 30; i++) {
            later();
            wiki.article("New " + i);
        }

        SnapshotUpdater.Report report = updater.withRequestBudget(10).update();

        assertThat(report.isCurrent()).isFalse();
        assertThat(report.requests()).isEqualTo(10);
        assertThat(timeOfFile()).isEqualTo(report.time()).isStrictlyBetween(start, wiki.now);
        assertThat(report.addedArticles())
                .hasSize((int) Duration.between(start, report.time()).toHours() - 1);
    }

    @Test
    void oneChangeThatCostsMoreThanTheBudgetIsReadOverSeveralUpdates() {
        addUsers(60);
        later();
        crawl();
        later();
        wiki.article(EditableWiki.TEMPLATE, "A");
        wiki.runJobs(100);

        assertThat(updateInSteps(2)).isGreaterThan(15);
        assertThat(EditableWiki.describe(file)).isEqualTo(wiki.facts()).contains("User 7 > A");
    }

    @Test
    void aBudgetThatCanNeverGetAnywhereIsAnError() {
        crawl();
        wiki.article("Red");

        assertThatThrownBy(updater.withRequestBudget(1)::update).hasMessageContaining("Allow it more requests: 6");
    }

    @Test
    void everyRunGetsFurtherThoughTheClockStandsAtTheLastChange() {
        crawl();
        later();
        IntStream.range(0, 6).forEach(i -> wiki.article("New " + i, "A"));

        assertThat(IntStream.range(0, 12)
                        .anyMatch(run -> updater.withRequestBudget(2).update().isCurrent()))
                .isTrue();
        assertThat(EditableWiki.describe(file)).isEqualTo(wiki.facts());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCrawlThatTheOtherKindOfSourceBeganStartsAgain(boolean byDatabase) {
        IntStream.range(0, 70).forEach(i -> wiki.article("P" + i, "P" + (i + 1)));
        later();
        wiki.database = byDatabase;
        failAt(10);
        assertThat(fails(this::crawl)).isTrue();

        wiki.database = !byDatabase;
        failAt(0);
        crawl();

        assertThat(wiki.requests)
                .as("a survey, all eleven batches, and five for the last week's templates")
                .isEqualTo(17);
        assertThat(EditableWiki.describe(file)).isEqualTo(wiki.facts());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aToolforgeReplicaIsTheSameWiki(boolean crawled) {
        wiki.name = crawled ? "enwiki_p" : "enwiki";
        crawl();
        wiki.name = crawled ? "enwiki" : "enwiki_p";

        assertThat(updater.update().isCurrent()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, 6 * 24 * 60})
    void theFirstUpdateAfterTheJobsHasTheLinksOfATemplate(int minutesLate) throws IOException {
        addUsers(500);
        crawl();
        later();
        wiki.article(EditableWiki.TEMPLATE, "A");
        updater.update();
        wiki.now = wiki.now.plus(Duration.ofMinutes(minutesLate));
        updater.update();
        byte[] before = Files.readAllBytes(file);
        updater.update();
        assertThat(file).as("while the jobs wait").hasBinaryContent(before);

        wiki.runJobs(500);

        assertThat(updater.update().changedArticles()).hasSize(500);
    }

    @Test
    void theUsersOfALargerTemplateAreReadEverLessOftenAndNotAfterAWeek() {
        addUsers(501);
        crawl();
        later();
        wiki.article(EditableWiki.TEMPLATE, "A");
        List<Integer> hoursOfReading = new ArrayList<>();
        for (int hour = 0; hour < 200; hour++, later()) {
            wiki.runJobs(hour == 167 ? 501 : 0);
            if (updater.update().requests() > 2) {
                hoursOfReading.add(hour);
            }
        }

        assertThat(hoursOfReading).containsExactly(0, 1, 4, 16, 64, 169);
        assertThat(EditableWiki.describe(file)).contains("User 7 > A");
    }

    @Test
    void aBudgetReachesAWatchedTemplateThoughTheWikiIsEditedAllTheTime() {
        addUsers(100);
        later();
        crawl();
        later();
        wiki.article(EditableWiki.TEMPLATE, "A");
        updater.update();
        wiki.runJobs(100);

        for (int run = 0; run < 10; run++) {
            later();
            wiki.article("New " + run);
            updater.withRequestBudget(8).update();
        }

        assertThat(EditableWiki.describe(file)).contains("User 99 > A", "New 0 = New 0");
    }

    @Test
    void linksThatTheWikiWritesJustAfterAnUpdateReadTheEditArriveWithTheNext() {
        crawl();
        later();
        wiki.article("C", "A");
        updater.update();
        wiki.pages.put("C", new EditableWiki.Text(null, List.of("B"), List.of(), false));

        assertThat(updater.update().changedArticles()).containsExactly("C");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void linksOfATemplateThatWasEditedBeforeTheCrawlArriveLater(boolean byDatabase) {
        wiki.save("User", new EditableWiki.Text(null, List.of(), List.of(), true));
        wiki.article(EditableWiki.TEMPLATE, "A");
        later();
        wiki.database = byDatabase;
        crawl();
        wiki.database = false;
        later();
        wiki.runJobs(1);

        assertThat(updater.update().changedArticles()).containsExactly("User");
    }

    @Test
    void aCrawlResumesFromAJournalThatAKillHasCut() throws IOException {
        IntStream.range(0, 70).forEach(i -> wiki.article("P" + i, "P" + (i + 1)));
        later();
        failAt(10);
        assertThat(fails(this::crawl)).isTrue();
        Path journal = folder.resolve("wiki.snapshot.crawl");
        byte[] written = Files.readAllBytes(journal);
        Files.write(journal, Arrays.copyOf(written, written.length - 3));
        wiki.article("A", "P5");
        later();
        failAt(0);

        crawl();

        assertThat(wiki.requests).as("of the 17 that a whole crawl takes").isLessThan(13);
        assertThat(EditableWiki.describe(file)).isEqualTo(wiki.facts());
        assertThat(folder.toFile().list()).containsExactly("wiki.snapshot");
    }

    @Test
    void aCrawlEstimatesWhatIsLeftAndAnInterruptCancelsIt() {
        IntStream.range(0, 70).forEach(i -> wiki.article("P" + i));
        wiki.claimedArticles = 70;
        List<String> steps = new ArrayList<>();

        assertThatThrownBy(() -> SnapshotImporter.to(file)
                        .listener((step, fraction) -> {
                            steps.add(step + " " + fraction);
                            Thread.currentThread().interrupt();
                        })
                        .importWiki(wiki))
                .isInstanceOf(CancellationException.class);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(steps)
                .singleElement()
                .asString()
                .matches("Reading articles \\(7 of about 70, under \\d+ min left\\) 0.1");
        assertThat(file).doesNotExist();
    }

    @Test
    void aLargeWikimediaWikiIsPointedToItsDumps() {
        wiki.wikimedia = true;
        wiki.claimedArticles = 280_000;

        assertThatThrownBy(this::crawl).hasMessageContaining("dumps");
        assertThat(wiki.requests).isOne();
    }

    @Test
    void anotherWikiIsRefusedEvenUnderTheSameName() {
        crawl();
        EditableWiki other = new EditableWiki();
        other.article("Z");
        assertThatThrownBy(SnapshotUpdater.of(file, other)::update).hasMessageContainingAll("another wiki", "lacks");

        wiki.name = "otherwiki";
        assertThatThrownBy(updater::update).hasMessageContainingAll("another wiki", "otherwiki");
    }

    @Test
    void aWrapperIsRefused() {
        assertThatThrownBy(() -> SnapshotUpdater.of(file, WikiGames.rateLimited(wiki, 10)))
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining("itself");
    }

    @Test
    void damageIsNotCarriedIntoANewFile() throws IOException {
        crawl();
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 10 * 9 - 100] ^= 1;
        Files.write(file, bytes);
        wiki.article("Red");

        assertThatThrownBy(updater::update).hasMessageContaining("damaged");
        assertThat(file).hasBinaryContent(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1.snapshot", "format-2.snapshot"})
    void updatesAStoredFileOfEachFormat(String fixture) throws Exception {
        Files.copy(Path.of(getClass().getResource(fixture).toURI()), file);
        Set<String> links = new TreeSet<>();
        String hub;
        try (WikiSnapshot old = WikiSnapshot.open(file)) {
            wiki.pages.clear();
            wiki.name = old.wiki();
            old.articles()
                    .forEach(article ->
                            wiki.pages.put(article.title(), new EditableWiki.Text(null, List.of(), List.of(), false)));
            old.forEachLink((from, to) -> links.add(from + ">" + to));
            hub = old.mostLinked(1).get(0).title();
            wiki.now = old.time().plus(Duration.ofDays(400));
        }
        wiki.article("Newcomer", hub);

        updater.update();

        try (WikiSnapshot updated = WikiSnapshot.open(file)) {
            assertThat(updated.search("newc", 1)).containsExactly("Newcomer");
            assertThat(updated.getLinksByTitle("Newcomer")).containsExactly(hub);
            updated.forEachLink((from, to) -> links.remove(from + ">" + to));
            assertThat(links).isEmpty();
        }
    }

    /** The file is a crawl of these pages, with a template that it still watches. */
    @Test
    void theTemplatesThatAStoredFileWatchedAreFoundAgain() throws Exception {
        wiki.save("User", new EditableWiki.Text(null, List.of(), List.of("C0"), true));
        wiki.article(EditableWiki.TEMPLATE, "A");
        Files.copy(Path.of(getClass().getResource("format-2-crawled.snapshot").toURI()), file);

        assertThat(updater.update().changedArticles()).isEmpty();
        later();
        wiki.runJobs(1);

        assertThat(updater.update().changedArticles()).containsExactly("User");
        assertThat(EditableWiki.describe(file)).isEqualTo(wiki.facts());
    }

    @Test
    void gamesRunThroughFiftyUpdatesAndNothingIsLeftBehind() throws Exception {
        Instant start = wiki.now;
        wiki.article("Start", "Step 0");
        wiki.article("Step 0", "A");
        crawl();
        Set<Thread> threads = Thread.getAllStackTraces().keySet();
        AtomicBoolean playing = new AtomicBoolean(true);
        try (WikiRepository repository =
                WikiGames.repository(updater.snapshots()).build()) {
            WikiGame game = WikiGames.twoWay(repository);
            FutureTask<Set<Long>> player = new FutureTask<>(() -> {
                Set<Long> versions = new HashSet<>();
                while (playing.get()) {
                    GameResult.Found found = (GameResult.Found) game.solve(GameRequest.of("Start", "A"));
                    long version = Duration.between(
                                    start, found.provenance().snapshotTime().orElseThrow())
                            .toHours();
                    assertThat(found.path()).containsExactly("Start", "Step " + version, "A");
                    versions.add(version);
                }
                return versions;
            });
            Thread thread = new Thread(player);
            thread.start();
            for (int version = 1; version <= 50; version++) {
                later();
                wiki.save("Step " + (version - 1), null);
                wiki.article("Step " + version, "A");
                wiki.article("Start", "Step " + version);
                repository.refresh();
            }
            playing.set(false);
            assertThat(player.get()).hasSizeGreaterThan(1);
            thread.join();
        }

        assertThat(folder.toFile().list()).containsExactly("wiki.snapshot");
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> !threads.contains(thread))
                .noneMatch(thread -> thread.getName().matches("wikigame-(snapshot|refresh).*"));
        Path maps = Path.of("/proc/self/maps");
        assertThat(Files.exists(maps) ? Files.readString(maps) : "").doesNotContain(folder.toString());
    }

    private void crawl() {
        SnapshotImporter.to(file).importWiki(wiki);
    }

    private void addUsers(int count) {
        IntStream.range(0, count)
                .forEach(i -> wiki.save("User " + i, new EditableWiki.Text(null, List.of(), List.of(), true)));
    }

    private void later() {
        wiki.now = wiki.now.plus(Duration.ofHours(1));
    }

    private int updateInSteps(int budget) {
        for (int steps = 1; ; steps++) {
            wiki.requests = 0;
            wiki.now = wiki.now.plusSeconds(1);
            SnapshotUpdater.Report report = updater.withRequestBudget(budget).update();
            assertThat(report.requests()).isEqualTo(wiki.requests).isLessThanOrEqualTo(budget);
            assertThat(steps).isLessThan(100);
            if (report.isCurrent()) {
                return steps;
            }
        }
    }

    private void failAt(int request) {
        wiki.requests = 0;
        wiki.beforeRequest = () -> {
            if (wiki.requests == request) {
                throw new WikiSourceException("Down");
            }
        };
    }

    private Instant timeOfFile() {
        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            return snapshot.time();
        }
    }

    private static boolean fails(Runnable work) {
        try {
            work.run();
            return false;
        } catch (WikiSourceException e) {
            assertThat(e).hasMessage("Down");
            return true;
        }
    }
}
