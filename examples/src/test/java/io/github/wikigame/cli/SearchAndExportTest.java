package io.github.wikigame.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Terminal;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

        assertThat(export.out()).hasLineCount(2);
        assertThat(export.err()).contains("Left out 1 article").hasLineCount(1);
        assertThat(imported.exit()).as(imported.err()).isZero();
        assertThat(linksOf(copy)).isEqualTo(linksOf(original));
    }

    @Test
    void aFailedWriteIsAnError() {
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        StringWriter err = new StringWriter();

        int exit =
                Main.run(new Terminal(InputStream.nullInputStream(), closed, new PrintWriter(err), Map.of()), "export");

        assertThat(exit).isEqualTo(Exit.FAILED);
        assertThat(err.toString()).contains("cut short");
    }

    private static List<List<String>> linksOf(Path file) {
        List<List<String>> links = new ArrayList<>();
        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            snapshot.forEachLink((from, to) -> links.add(List.of(from, to)));
        }
        return links;
    }
}
