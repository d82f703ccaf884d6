package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonValuesTest {
    @Test
    void aReportAndAnArticleBecomeTrees(@TempDir Path folder) {
        Path file = folder.resolve("wiki.snapshot");
        var report = SnapshotImporter.to(file).importLinks("wiki", LocalDate.EPOCH, list -> list.link("A", "B"));

        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            assertThat(new ObjectMapper()
                            .valueToTree(List.of(report, snapshot.article("A")))
                            .toString())
                    .isEqualTo("[{\"articleCount\":2,\"redirectCount\":0,\"linkCount\":1,\"skippedRows\":{}},"
                            + "{\"title\":\"A\",\"linkCount\":1,\"backlinkCount\":0}]");
        }
    }
}
