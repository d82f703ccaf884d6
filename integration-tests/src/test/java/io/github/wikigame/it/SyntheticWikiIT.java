package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SyntheticWikiIT {
    @Test
    void anImportEqualsTheGeneratorsGraphLinkForLink() throws IOException {
        Path folder = Machine.newFolder();
        Machine.run(Machine.TOOLS.resolve("synthwiki"), folder, 30_000, 1);
        SnapshotImporter.to(folder.resolve("wiki.snapshot")).importDumps(folder);
        WikiSnapshot snapshot = WikiSnapshot.open(folder.resolve("wiki.snapshot"));
        List<String> titles = Files.readAllLines(folder.resolve("titles.txt"));
        ByteBuffer graph =
                ByteBuffer.wrap(Files.readAllBytes(folder.resolve("graph.bin"))).order(ByteOrder.nativeOrder());
        IntBuffer targets = graph.position(Long.BYTES * (titles.size() + 2)).asIntBuffer();
        Map<String, Set<String>> backlinks = new HashMap<>();

        for (int page = 0; page < titles.size(); page++) {
            Set<String> links = new HashSet<>();
            while (targets.position() < graph.getLong(Long.BYTES * (page + 2))) {
                links.add(titles.get(targets.get()));
            }
            assertThat(Set.copyOf(snapshot.getLinksByTitle(titles.get(page)))).isEqualTo(links);
            for (String link : links) {
                backlinks.computeIfAbsent(link, first -> new HashSet<>()).add(titles.get(page));
            }
        }
        titles.forEach(title -> assertThat(Set.copyOf(snapshot.getBacklinksByTitle(title)))
                .isEqualTo(backlinks.getOrDefault(title, Set.of())));
        assertThat(List.of(snapshot.articleCount(), (int) snapshot.linkCount()))
                .containsExactly(30_000, targets.limit());
    }
}
