package io.github.wikigame.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.snapshot.SnapshotImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleOptionsTest {
    @TempDir
    Path folder;

    /** From A to Z is two clicks through Hub, three through B, and four through X. */
    @BeforeEach
    void importAWiki() throws IOException {
        Path links = Files.writeString(
                folder.resolve("links.csv"), "A,Hub\nHub,Z\nA,B\nB,C\nC,Z\nA,W\nW,X\nX,Y\nY,Z\nZ,Hub\nP,Hub\nQ,Hub\n");
        Ran.command("import", "--links", links, "--out", folder.resolve("wiki"));
    }

    private Ran run(String line) {
        return Ran.withInput(
                "A\tZ\n".getBytes(UTF_8),
                Stream.of((line + " --snapshot ~wiki").split(" ", -1))
                        .map(word -> word.startsWith("~") ? folder.resolve(word.substring(1)) : word)
                        .toArray());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "play A Z --avoid-matching u | 0 | A -> B -> C -> Z",
                "play A Z --avoid-matching u --avoid-matching ^C | 0 | 4 clicks",
                "play A Z --avoid-matching ( | 2 | no regular expression",
                "play A Z --avoid-hubs -1 | 2 | 0 or more",
                "play A Z --avoid Gone | 2 | Gone",
                "play A Z --avoid-file ~none | 2 | cannot be read",
                "play A Hub --via X --via Z | 0 | A -> W -> X -> Y -> Z -> Hub",
                "play A Z --avoid-hubs 1 | 0 | 3 clicks",
                "distances A --table --avoid Hub | 0 | Z\t3",
                "distances A --avoid Gone | 2 | Gone",
                "distances A --via B | 2 | equire",
                "puzzle --clicks 4 --pairs 9 --avoid Hub --avoid B | 1 | A\tZ",
                "batch - --via C | 0 | A -> B -> C -> Z",
                "hint A Z --avoid-matching Hub | 0 | B",
                "check A Hub --avoid Hub | 0 | legal",
                "check A Hub --avoid Hub --goal Z | 1 | must be avoided",
                "check A Hub Z --via B | 0 | Not finished",
                "check A B C Z --goal Z | 0 | 1 more than A -> Hub -> Z",
                "check A Hub Z --json | 0 | \"score\":{\"clicks\":2,",
                "check A Z --json | 1 | \"reason\":\"no-link\"",
            })
    void honoursTheRules(String line, int exit, String text) {
        Ran ran = run(line);

        assertThat(ran.out() + ran.err()).contains(text);
        assertThat(ran.exit()).isEqualTo(exit);
    }

    @ParameterizedTest
    @ValueSource(strings = {"play A Z", "batch -", "hint A Z", "check A Hub Z", "puzzle", "distances A"})
    void aRefusedRuleIsOneLineAndBadInput(String command) {
        Ran ran = run(command + " --avoid-category Years");

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).hasLineCount(1).doesNotContain("Exception");
    }

    @Test
    void classesOfPagesAreBannedOnASnapshotThatKnowsThem() {
        SnapshotImporter.to(folder.resolve("wiki")).importLinks("test", LocalDate.EPOCH, list -> {
            List.of("1066", "Mercury", "Otter").forEach(page -> {
                list.link("A", page);
                list.link(page, "Z");
            });
            list.category("1066", "Years");
            list.disambiguation("Mercury");
        });

        assertThat(run("play A Z --all --avoid-category Years --avoid-disambiguation")
                        .out())
                .contains("A -> Otter -> Z")
                .doesNotContain("1066", "Mercury");
    }

    @Test
    void listsAreReadAsSavedAndTheirMissingTitlesAreANote() throws IOException {
        Files.writeString(folder.resolve("one"), "# bans\r\n\r\n \"Hub\"\t\r\nGone\r\nNo|title", UTF_16);
        Files.writeString(folder.resolve("two"), "\uFEFFC \n");

        assertThat(run("play A Z --avoid-file ~one --avoid-file ~two"))
                .extracting(Ran::exit, Ran::out, ran -> ran.err().strip())
                .containsExactly(
                        0, "A -> W -> X -> Y -> Z\n4 clicks\n", "Not on this wiki, so not banned: Gone | No|title");
    }

    @Test
    void judgesEachMoveOfATrail() {
        assertThat(run("check A B C --goal Z").out()).isEqualTo("""
                The path is legal.
                  B: not closer, 2 clicks left, regret 1
                  C: closer, 1 click left, regret 0
                Not finished: 1 click left.
                """);
    }
}
