package io.github.wikigame.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.GameBuilder;
import io.github.wikigame.core.Puzzles;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.Puzzle;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotTest {
    private static final TestWiki OTTERS = new TestWiki()
            .chain("Otter", "River", "Ottawa", "Йод")
            .chain("Moon", "Ottawa")
            .page("Island")
            .redirect("Lutra", "Otter");

    @TempDir
    Path folder;

    @Test
    void aFileOfFormatOneStillOpensWhole() throws Exception {
        WikiSnapshot snapshot = WikiSnapshot.open(
                Path.of(getClass().getResource("format-1.snapshot").toURI()));
        snapshot.verify();

        assertThat(List.of(
                        snapshot.wiki(),
                        LocalDate.ofInstant(snapshot.time(), ZoneOffset.UTC),
                        snapshot.articleCount(),
                        snapshot.linkCount()))
                .containsExactly("testwiki", Snapshots.DAY, 6, 4L);
        assertThat(WikiGames.twoWay(snapshot).play("Lutra", "йод", 3))
                .containsExactly("Otter", "River", "Ottawa", "Йод");
        assertThat(snapshot.getBacklinksByTitle("Ottawa")).containsExactlyInAnyOrder("River", "Moon");
        assertThat(snapshot.suggest("ott", 5)).containsExactly("Ottawa", "Otter");
        assertThat(WikiGames.twoWay(snapshot).suggest("ott", 5)).containsExactly("Ottawa", "Otter");
    }

    @Test
    void aFileOfFormatTwoStillOpensWhole() throws Exception {
        try (WikiSnapshot snapshot = WikiSnapshot.open(
                Path.of(getClass().getResource("format-2.snapshot").toURI()))) {
            snapshot.verify();
            WikiGame game = WikiGames.twoWay(snapshot);
            GameRequest request = GameRequest.of("Lutra", "йод");

            assertThat(List.of(
                            snapshot.wiki(),
                            LocalDate.ofInstant(snapshot.time(), ZoneOffset.UTC),
                            snapshot.articleCount(),
                            snapshot.linkCount()))
                    .containsExactly("testwiki", Snapshots.DAY, 6, 4L);
            assertThat(game.play("Lutra", "йод", 3)).containsExactly("Otter", "River", "Ottawa", "Йод");
            assertThat(snapshot.getBacklinksByTitle("Ottawa")).containsExactlyInAnyOrder("River", "Moon");
            assertThat(snapshot.search("OTT", 5)).containsExactly("Ottawa", "Otter");
            assertThat(List.of(
                            Rules.none().avoidingCategory("Cities"),
                            Rules.none().avoidingDisambiguation()))
                    .noneMatch(rules -> game.solve(request.withRules(rules)) instanceof GameResult.Found);
            assertThat(game.solve(request.withRules(Rules.none().avoidingCategory("Moons"))))
                    .isInstanceOf(GameResult.Found.class);
        }
    }

    @Test
    void aMissingCutForeignOrNewerFileIsToldApart() throws IOException {
        byte[] whole = Files.readAllBytes(Snapshots.write(OTTERS, folder.resolve("whole")));
        byte[] newer = whole.clone();
        newer[8] = 3;

        assertThatThrownBy(() -> WikiSnapshot.open(folder.resolve("typo"))).hasMessageContaining("no such file");
        assertThatThrownBy(() -> open(Arrays.copyOf(whole, whole.length - 1))).hasMessageContaining("cut short");
        assertThatThrownBy(() -> open(Arrays.copyOf(whole, 100))).hasMessageContaining("cut short");
        assertThatThrownBy(() -> open("Otter\tRiver\n".getBytes(UTF_8)))
                .hasMessageContaining("not a wikigame snapshot");
        assertThatThrownBy(() -> open(newer)).hasMessageContainingAll("format 3", "Upgrade");
    }

    @Test
    void damageToAnyByteIsRefusedAndBreaksNothingElseIfUnverified() throws IOException {
        byte[] whole = Files.readAllBytes(Snapshots.write(OTTERS, folder.resolve("whole")));
        Random random = new Random(6);
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] = (byte) (damaged[at] + 1 + random.nextInt(255));

            assertThatThrownBy(() -> open(damaged)).isInstanceOf(WikiSourceException.class);
            Throwable thrown = catchThrowable(() -> useInEveryWay(WikiSnapshot.openUnverified(saved(damaged))));
            assertThat(thrown == null || thrown instanceof WikiGameException)
                    .as("byte %d gave %s", at, thrown)
                    .isTrue();
        }
    }

    @Test
    void aMissingTitleNamesTheDateAndCloseTitles() {
        assertThatThrownBy(() -> WikiGames.twoWay(Snapshots.of(OTTERS, folder)).play("Oter", "Moon", 3))
                .hasMessage(
                        "There is no article \"Oter\" in the snapshot of testwiki from 2026-12-01. Did you mean \"Otter\"?");
    }

    @Test
    void playSearchesOnTheCallingThreadAndMakesNoCalls() {
        WikiGame game = WikiGames.builder(Snapshots.of(OTTERS, folder))
                .executor(dropped -> {})
                .build();

        GameResult result = game.solve(GameRequest.of("Otter", "Йод"));

        assertThat(result.cost().sourceCalls()).isZero();
        assertThat(result.provenance().snapshotTime())
                .contains(Snapshots.DAY.atStartOfDay(ZoneOffset.UTC).toInstant());
    }

    @Test
    void aGameWithNoPathReadsLittleMoreThanItsSmallerSide() {
        TestWiki wiki = new TestWiki().withRandomPages(3000, 6, 1).chain("Cove", "Bay", "Island");
        // The hub lies apart from both pages, so that only a search can answer.
        for (int i = 0; i < 200; i++) {
            wiki.chain("Hub", "Spoke " + i, "Hub");
        }

        assertThat(WikiGames.twoWay(Snapshots.of(wiki, folder))
                        .solve(GameRequest.of("Random 5", "Island"))
                        .cost()
                        .pagesSeen())
                .isGreaterThan(3)
                .isLessThan(20);
    }

    @Test
    void aPageThatIsCutOffFromTheHubNeedsNoSearch() {
        TestWiki wiki = new TestWiki().withRandomPages(300, 8, 1).chain("Cove", "Bay", "Island", "Cove");
        WikiGame game = WikiGames.twoWay(Snapshots.of(wiki, folder));

        assertThat(List.of(GameRequest.of("Random 5", "Island"), GameRequest.of("Island", "Random 5")))
                .map(game::solve)
                .allSatisfy(result -> {
                    assertThat(((GameResult.NoPath) result).provenUnreachable()).isTrue();
                    assertThat(result.cost().pagesSeen()).isEqualTo(2);
                });
    }

    @Test
    void distancesAgreeWithAPlainSearch() {
        TestWiki wiki = new TestWiki().withRandomPages(80, 2.5, 3);
        WikiSnapshot snapshot = Snapshots.of(wiki, folder);
        WikiSnapshot.Distances from = snapshot.distancesFrom("Random 1");
        WikiSnapshot.Distances to = snapshot.distancesTo("Random 1");
        Map<String, Integer> listed = new HashMap<>();
        from.forEach(listed::put);

        assertThat(wiki.articles()).allSatisfy(page -> {
            assertThat(from.clicks(page).orElse(-1))
                    .isEqualTo(clicks(wiki, "Random 1", page))
                    .isEqualTo(listed.getOrDefault(page, -1));
            assertThat(to.clicks(page).orElse(-1)).isEqualTo(clicks(wiki, page, "Random 1"));
        });
        assertThat(from.histogram().get(2)).isEqualTo(Collections.frequency(listed.values(), 2));
        assertThat(from.unreachable()).isEqualTo(80 - listed.size());
    }

    @Test
    void distancesHaveNoCapAndTheRarestPuzzleIsFound() {
        WikiSnapshot snapshot = Snapshots.of(
                new TestWiki()
                        .chain(IntStream.rangeClosed(0, 400)
                                .mapToObj(i -> "P" + i)
                                .toArray(String[]::new)),
                folder);

        assertThat(snapshot.distancesFrom("P0").clicks("P400")).hasValue(400);
        Puzzles puzzles = Puzzles.of(WikiGames.twoWay(snapshot));
        assertThat(puzzles.pairs(400, 1)).containsExactly(new Puzzles.Puzzle(GameRequest.of("P0", "P400"), 400));
        assertThat(puzzles.withMinBacklinks(1).pairs(400, 1)).isEmpty();
    }

    @Test
    void puzzlesAreExactWellLinkedAndRepeatable() {
        TestWiki wiki = new TestWiki().withRandomPages(200, 4, 3);
        WikiSnapshot snapshot = Snapshots.of(wiki, folder);
        IntFunction<GameRequest> puzzleOf = seed -> Puzzles.of(WikiGames.twoWay(snapshot))
                .withMinBacklinks(5)
                .withSeed(seed)
                .pairs(4, 1)
                .findFirst()
                .orElseThrow()
                .request();
        List<GameRequest> puzzles = IntStream.range(0, 10).mapToObj(puzzleOf).toList();

        assertThat(puzzles)
                .doesNotHaveDuplicates()
                .startsWith(puzzleOf.apply(0))
                .allSatisfy(puzzle -> {
                    assertThat(clicks(wiki, puzzle.start(), puzzle.end())).isEqualTo(4);
                    assertThat(List.of(puzzle.start(), puzzle.end()))
                            .allMatch(end -> snapshot.getBacklinksByTitle(end).size() >= 5);
                });
    }

    @Test
    void aNewImportIsSwappedInUnderRunningGames() {
        Path file = Snapshots.write(OTTERS, folder.resolve("live"));
        Queue<Runnable> held = new ArrayDeque<>();
        try (WikiRepository repository =
                WikiGames.repository(() -> WikiSnapshot.open(file)).build()) {
            CompletableFuture<List<String>> onOld =
                    WikiGames.builder(repository).executor(held::add).build().playAsync("Otter", "Йод", 9);
            Snapshots.write(new TestWiki().chain("Otter", "Йод"), file);
            repository.refresh();
            held.remove().run();

            assertThat(onOld.join()).hasSize(4);
            assertThat(WikiGames.twoWay(repository).play("Otter", "Йод", 9)).hasSize(2);
        }
    }

    @Test
    void agreesWithAPlainSearchOnRandomGraphs() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            TestWiki wiki = new TestWiki().withRandomPages(50, 1 + seed % 5, seed);
            Set<String> avoided = Set.of("Random " + random.nextInt(50));
            GameBuilder builder = WikiGames.builder(Snapshots.of(wiki, folder))
                    .rules(Rules.none().avoiding(avoided));
            WikiGame game = (seed % 4 == 0 ? builder.oneWay() : builder).build();
            for (int i = 0; i < 50; i++) {
                Puzzle expected = wiki.solve("Random " + i, "Random " + random.nextInt(50), avoided);
                expected.assertSolvedBy(game, wiki);
                expected.assertCountedBy(game, wiki);
            }
        }
    }

    private static void useInEveryWay(WikiSnapshot snapshot) {
        WikiGames.twoWay(snapshot).play("Lutra", "Йод", 9);
        WikiGames.twoWay(snapshot).shortestPaths(GameRequest.of("Otter", "Йод")).toSvg();
        snapshot.suggest("O", 5);
        snapshot.distancesTo("Ottawa").forEach((title, clicks) -> {});
        snapshot.getBacklinksByTitle("Ottawa");
    }

    private static int clicks(TestWiki wiki, String start, String end) {
        return Integer.parseInt(wiki.solve(start, end, Set.of()).answer().replace("no-path", "-1"));
    }

    private WikiSnapshot open(byte[] bytes) throws IOException {
        return WikiSnapshot.open(saved(bytes));
    }

    private Path saved(byte[] bytes) throws IOException {
        return Files.write(Files.createTempFile(folder, "", ""), bytes);
    }
}
