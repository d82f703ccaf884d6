package io.github.wikigame.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.snapshot.internal.dump.DumpFuzzer;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DumpMutationTest {
    private static final List<String> JUNK = List.of(
            "",
            "'",
            "\\",
            "(",
            ")",
            ",",
            ";",
            "`",
            "\n",
            "\0",
            "--",
            "/*",
            "*/",
            "NULL",
            "0x4",
            "-",
            "_binary",
            "99999999999999999999999",
            "INSERT",
            "VALUES",
            "CREATE TABLE `x` (\n `a` int);",
            "x".repeat(70_000),
            " ".repeat(600_000));

    private final TestWiki wiki = new TestWiki().chain("A'),(\\", "Йод", "C").withRandomPages(4, 1, 1);
    private final String dump = new TestDumps(wiki, TestDumps.Layout.TITLES, 1).tables.get("page");

    @Test
    void aDumpCutAnywhereIsRefused() throws IOException {
        for (int end = 0; end < dump.indexOf("completed") + 8; end++) {
            assertThat(DumpFuzzer.rowsIn(dump.substring(0, end).getBytes(UTF_8)))
                    .as("cut at %d", end)
                    .isEqualTo(-1);
        }
        assertThat(DumpFuzzer.rowsIn(dump.getBytes(UTF_8)))
                .isEqualTo(wiki.pages().size());
    }

    @Property(seed = "7", tries = 3000)
    void aChangedDumpIsReadOrRefusedAndNeverGainsRows(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(dump);
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(3), JUNK.get(random.nextInt(JUNK.size())));
        }

        assertThat(DumpFuzzer.rowsIn(text.toString().getBytes(UTF_8)))
                .isLessThanOrEqualTo(wiki.pages().size());
    }
}
