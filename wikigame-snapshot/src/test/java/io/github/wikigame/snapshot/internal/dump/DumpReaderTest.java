package io.github.wikigame.snapshot.internal.dump;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

class DumpReaderTest {
    @Test
    void readsRealWikimediaDumps() throws IOException {
        assumeTrue(System.getProperty("wikigame.data") != null, "needs -Dwikigame.data");
        Path samples = Path.of(System.getProperty("wikigame.data"), "dump-samples");
        Path file = samples.resolve("aawiki-20260101-pagelinks.sql.gz");
        String text;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            text = new String(in.readAllBytes(), UTF_8);
        }
        List<String> read = new ArrayList<>();

        DumpReader reader = new DumpReader(new ByteArrayInputStream(text.getBytes(UTF_8)), file, 0);
        reader.readRows(
                reader.firstTable(),
                List.of("pl_target_id", "pl_from"),
                rows -> IntStream.range(0, rows.size())
                        .forEach(row -> read.add(rows.number(row, 1) + ">" + rows.number(row, 0))));

        assertThat(read)
                .isNotEmpty()
                .isEqualTo(Pattern.compile("\\((\\d+),\\d+,(\\d+)\\)")
                        .matcher(text)
                        .results()
                        .map(row -> row.group(1) + ">" + row.group(2))
                        .toList());
        assertThat(TableDump.onlyIn(samples.resolve("loginwiki-20240501-page_props.sql.gz"))
                        .has("pp_page"))
                .isTrue();
    }
}
