package io.github.wikigame.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Output;
import io.github.wikigame.cli.console.Terminal;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.output.BrokenOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchAndExportTest {
    @Test
    void searchPrintsAnArticleALine() {
        assertThat(Ran.command("search", "lutra")).isEqualTo(new Ran(0, "Otter\n", ""));
        assertThat(Ran.command("search", "relativty", "theo").out()).isEqualTo("Theory of relativity\n");
        assertThat(Ran.command("search", "c", "--limit", 3).out()).hasLineCount(3);
        assertThat(Ran.command("search", "qqq").exit()).isEqualTo(Exit.NO_PATH);
        assertThat(Ran.command("search", "q".repeat(1025)).exit()).isEqualTo(Exit.BAD_INPUT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "From|To",
                "Target|Source",
                "\"Heroes\"|\"Heroes\" (album)",
                "12\" single|\"",
                "\"|\"\"",
                "#1|C#",
                "// a|//b",
                "=1+1|'=1+1",
                "''-a|'Til",
                "@|-",
                ",|;",
                "{|}",
                "[\"a\"]|{\"b\"}",
                "a\tb|c, d",
                "sep=|a\\",
                "%41|a_b"
            })
    void anExportIsReadBackToTheSameLinks(String pair, @TempDir Path folder) {
        String[] titles = pair.split("\\|", -1);
        Path original = folder.resolve("original");
        Path copy = folder.resolve("copy");
        SnapshotImporter.to(original).importLinks("test", LocalDate.EPOCH, list -> {
            list.link(titles[0], titles[1]);
            list.link(titles[1], titles[0]);
            list.page("Alone");
        });

        Ran export = Ran.command("export", "--snapshot", original);
        Ran imported = Ran.withInput(export.out().getBytes(UTF_8), "import", "--links", "-", "--out", copy);
        assertThat(Ran.command("play", "Nowhere at all", "Moon", "--snapshot", copy)
                        .err())
                .contains("the snapshot of " + copy.getFileName());

        assertThat(export.out()).hasLineCount(2);
        assertThat(export.err()).contains("Left out 1 article").hasLineCount(1);
        assertThat(imported.exit()).as(imported.err()).isZero();
        assertThat(linksOf(copy)).isEqualTo(linksOf(original));
    }

    @Test
    void searchPutsAnEqualTitleFirst(@TempDir Path folder) {
        Path file = folder.resolve("own");
        Ran.command("import", "--links", "src/test/resources/inputs/exact-title.tsv", "--out", file);

        assertThat(Ran.command("search", "fes", "--snapshot", file).out())
                .startsWith("Fes\nFestival")
                .hasLineCount(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"export", "batch -", "distances Otter --table", "search c", "play Otter Moon --all"})
    void aClosedPipeEndsQuietlyAndAFullDiskIsAnError(String command) {
        Ran full = failingWith("No space left on device", command);

        assertThat(failingWith("Broken pipe", command)).isEqualTo(new Ran(Exit.DONE, "", ""));
        assertThat(full.err()).containsOnlyOnce("cut short");
        assertThat(full.exit()).isEqualTo(command.startsWith("batch") ? Exit.BAD_INPUT : Exit.FAILED);
    }

    private static Ran failingWith(String cause, String command) {
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream("Otter\tMoon\n".getBytes(UTF_8)),
                new Output(new BrokenOutputStream((Throwable) new IOException(cause))),
                new PrintWriter(err),
                Map.of());
        return new Ran(Main.run(terminal, List.of(), command.split(" ")), "", err.toString());
    }

    private static List<List<String>> linksOf(Path file) {
        List<List<String>> links = new ArrayList<>();
        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            snapshot.forEachLink((from, to) -> links.add(List.of(from, to)));
        }
        return links;
    }
}
