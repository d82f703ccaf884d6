package io.github.wikigame.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Terminal;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTest {
    @TempDir
    Path folder;

    @Test
    void playsOnTheSampleInJson() {
        assertThat(Ran.command("play", "lutra", "H2O", "--json", "--count")).isEqualTo(new Ran(0, """
                {"start":"lutra","end":"H2O","outcome":"found","clicks":2,"path":["Otter","River","Water"],"count":"1"}
                """, ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "play Бутерброд Бродский > 0 > 4 clicks",
                "play Otter Atlantis > 1 > There is no path.",
                "play Otter Moon --max-depth 1 > 1 > within 1 click.",
                "play Otter Water --avoid River > 0 > 5 clicks",
                "play Otter Moon --all --limit 1 > 0 > the first 1 listed",
                "play Oter Moon > 2 > Did you mean \"Otter\"",
                "play A|B Moon > 2 > cannot be a title",
                "play Otter > 2 > wikigame play --help",
                "play \uFFFD\uFFFD Moon > 2 > LC_ALL=C.UTF-8",
                "play Otter Moon --max-depth -1 > 2 > 0 or more",
                "play Otter Moon --api 127.0.0.1:1/api.php > 2 > starting with http",
                "play Otter Moon --wiki en > 2 > --contact",
                "play Otter Moon --snapshot typo > 2 > no file typo",
                "play Otter Moon --page-limit 3 > 3 > page limit",
                "play Otter Moon --jdbc jdbc:sqlite:typo.sqlite > 3 > no SQLite file",
                "check Lutra Fish Salmon River > 0 > 2 more than",
                "check Otter River Moon > 1 > Hop 2 is illegal",
                "check Otter River [x] > 1 > no article \"[x]\"",
                "hint Otter Water > 0 > River",
                "puzzle --clicks 40 > 1 > No pair at 40 clicks",
                "distances Otter > 0 > no-path\t1",
                "import nowhere --out nothing > 2 > no such file or folder",
                "batch nowhere > 2 > no such file",
                "batch - > 0 > There are no pairs"
            })
    void exitsWithTheRightCodeAndSaysWhy(String command, int exit, String words) {
        Ran ran = Ran.command((Object[]) command.split(" ", -1));

        assertThat(ran.out() + ran.err()).contains(words).doesNotContain("Exception");
        assertThat(ran.exit()).isEqualTo(exit);
    }

    @Test
    void puzzlesRepeatForASeedAndFeedABatch() {
        String puzzles = Ran.command("puzzle", "--clicks", 5, "--pairs", 200, "--seed", 1)
                .out();

        Ran batch = Ran.withInput(puzzles.getBytes(UTF_8), "batch", "-");

        assertThat(Ran.command("puzzle", "--clicks", 5, "--pairs", 200, "--seed", 1)
                        .out())
                .isEqualTo(puzzles);
        assertThat(batch.out().replaceAll("\tfound\t5\t.*", ""))
                .isEqualTo(puzzles)
                .hasLineCount(200);
    }

    @Test
    void oneBadRowLosesNoOther() {
        Ran ran = Ran.withInput("Otter\tRiver\nLonely\nOtter\tTypo\nRiver\tWater".getBytes(UTF_8), "batch", "-");

        assertThat(ran.out().lines().map(line -> line.split("\t", -1)[2]))
                .containsExactly("found", "invalid", "missing", "found");
        assertThat(ran.err()).contains("line 2", "line 3");
        assertThat(ran.exit()).isEqualTo(Exit.BAD_INPUT);
    }

    @Test
    void aBatchAnswersBeforeItsInputEnds() throws IOException {
        StringWriter out = new StringWriter();
        PipedOutputStream typing = new PipedOutputStream();
        Terminal terminal = new Terminal(
                new PipedInputStream(typing),
                new PrintWriter(new BufferedWriter(out)),
                new PrintWriter(new StringWriter()),
                Map.of());
        CompletableFuture<Integer> exit =
                CompletableFuture.supplyAsync(() -> Main.run(terminal, List.of(), "batch", "-"));

        try (typing) {
            typing.write("Otter\tRiver\n".getBytes(UTF_8));
            typing.flush();
            while (!out.toString().contains("found") && !Thread.currentThread().isInterrupted()) {
                LockSupport.parkNanos(1_000_000);
            }
            assertThat(exit).isNotDone();
        }
        assertThat(exit.join()).isZero();
    }

    @Test
    void aTitleThatLooksLikeAFormulaStaysTextAndIsReadBack() throws IOException {
        Path links = Files.writeString(folder.resolve("links.csv"), "from,to\nA,Sum\n=SUM(A1),\"\"\"B\"\", too\"\n");
        Path redirects = Files.writeString(folder.resolve("redirects.csv"), "Sum,=SUM(A1)");
        Path file = folder.resolve("own.snapshot");

        assertThat(Ran.command("import", "--links", links, "--redirects", redirects, "--out", file)
                        .out())
                .contains("3 articles, 1 redirect, 2 links");
        assertThat(Ran.command("verify", file).out()).contains("is whole");
        String table =
                Ran.command("distances", "Sum", "--table", "--snapshot", file).out();
        assertThat(table).contains("\n'=SUM(A1)\t0\n", "\n\"\"\"B\"\", too\"\t1\n");
        assertThat(Ran.withInput("A\t'=SUM(A1)".getBytes(UTF_8), "batch", "-", "--snapshot", file)
                        .out())
                .startsWith("A\t'=SUM(A1)\tfound");
    }

    @Test
    void aBadRowInALinkListStopsTheImport() throws IOException {
        Path links = Files.writeString(folder.resolve("links.csv"), "A,B\nDetroit, Michigan,C\n");

        Ran ran = Ran.command("import", "--links", links, "--out", folder.resolve("own.snapshot"));

        assertThat(ran.err()).contains("line 2", "comma");
        assertThat(folder.resolve("own.snapshot")).doesNotExist();
    }
}
