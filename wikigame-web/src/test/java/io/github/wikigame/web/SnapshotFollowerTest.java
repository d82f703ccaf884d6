package io.github.wikigame.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.xml.XmlImporter;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(30)
class SnapshotFollowerTest {
    @TempDir
    Path folder;

    @Test
    void aNewFileServesNewRequestsAndPuzzlesWhileGamesGoOn() throws Exception {
        Path file = write("wiki", "A B C D", "D A");
        try (WikiRepository followed = SnapshotFollower.follow(file, any -> {});
                WikiSnapshot running = WikiSnapshot.in(followed)) {
            Routes routes = routesOn(followed);

            Files.move(write("next", "A E F G H B D"), file, StandardCopyOption.ATOMIC_MOVE);
            while (!ask(routes, "wiki", "").get("name").asText().equals("next")) {
                Thread.sleep(20);
            }

            assertThat(ask(routes, "solve", "from=A&to=D").get("clicks").asInt())
                    .isEqualTo(6);
            assertThat(running.getLinksByTitle("A")).containsExactly("B");
            JsonNode puzzle = ask(routes, "puzzle", "");
            String pair = "from=" + puzzle.get("from").asText() + "&to="
                    + puzzle.get("to").asText();
            assertThat(ask(routes, "solve", pair).get("clicks")).isEqualTo(puzzle.get("clicks"));
            assertThat(ask(routes, "play", "from=B&to=A&click=C&judged=1")
                            .get("canGoBack")
                            .asBoolean())
                    .as("on a deleted page")
                    .isTrue();
            assertThat(ask(routes, "play", "from=A&to=D&click=B&click=D&judged=1")
                            .get("finished")
                            .asBoolean())
                    .isTrue();
            assertThat(ask(routes, "play", "from=B&to=A&click=C&click=%3C&judged=1")
                            .get("links"))
                    .hasToString("[\"D\"]");
        }
    }

    @Test
    void picturesLinkToTheWikiOfTheFileInUse() throws Exception {
        Path file = folder.resolve("wiki");
        XmlImporter.to(file).importDump(Path.of("src/test/resources/inputs/mywiki.xml"));
        try (WikiRepository followed = SnapshotFollower.follow(file, any -> {})) {
            Routes routes = routesOn(followed);
            assertThat(ask(routes, "solve", "from=Heron&to=Reed").get("svg").asText())
                    .contains("https://pond.example.org/wiki/Reed");

            Files.move(write("other", "Heron Reed"), file, StandardCopyOption.ATOMIC_MOVE);
            followed.refresh();

            assertThat(ask(routes, "solve", "from=Heron&to=Reed").get("svg").asText())
                    .doesNotContain("href");
        }
    }

    @Test
    void aLinkThatIsPointedElsewhereIsFollowed() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("current"), write("first", "A B"));
        try (WikiRepository followed = SnapshotFollower.follow(link, any -> {})) {
            Files.delete(link);
            Files.createSymbolicLink(link, write("other", "A C"));
            followed.refresh();

            assertThat(followed.getLinksByTitle("A")).containsExactly("C");
        }
    }

    @Test
    void aFileOfNoUseIsLoggedOnceAndTheOldOneStays() throws Exception {
        Path file = write("wiki", "A B");
        PrintStream err = System.err;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        System.setErr(new PrintStream(log, true, UTF_8));
        try (WikiRepository followed = SnapshotFollower.follow(file, next -> next.article("A"))) {
            byte[] damaged = Files.readAllBytes(write("damaged", "A C"));
            damaged[damaged.length - 1]++;
            for (Path bad : List.of(
                    Files.writeString(folder.resolve("text"), "no snapshot"),
                    write("unfit", "X Y"),
                    Files.write(folder.resolve("damaged"), damaged))) {
                Files.move(bad, file, StandardCopyOption.ATOMIC_MOVE);
                followed.refresh();
                followed.refresh();
                assertThat(followed.getLinksByTitle("A")).containsExactly("B");
            }
            assertThat(log.toString(UTF_8).lines())
                    .filteredOn(line -> line.contains("the old one stays"))
                    .hasSize(3);

            Files.move(write("good", "A C"), file, StandardCopyOption.ATOMIC_MOVE);
            followed.refresh();
            assertThat(followed.getLinksByTitle("A")).containsExactly("C");
        } finally {
            System.setErr(err);
        }
    }

    private static Routes routesOn(WikiRepository followed) {
        return new Routes(
                new ServedWiki(
                        "", WikiGames.builder(followed), Rules.none(), Referee.GoingBack.FREE, followed, null, null),
                Duration.ofSeconds(20),
                0);
    }

    private Path write(String name, String... chains) {
        Path file = folder.resolve(name);
        SnapshotImporter.to(file).importLinks(name, LocalDate.EPOCH, list -> {
            for (String chain : chains) {
                String[] titles = chain.split(" ", -1);
                IntStream.range(1, titles.length).forEach(i -> list.link(titles[i - 1], titles[i]));
            }
        });
        return file;
    }

    private static JsonNode ask(Routes routes, String route, String query) throws Exception {
        return Reply.JSON.valueToTree(routes.answer("/api/" + route, Query.of(query), progress -> {}));
    }
}
