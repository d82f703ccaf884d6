package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class WholeDatabaseIT {
    @Test
    void whatMysqldumpWritesOfARealWikiImports() throws IOException {
        LocalWiki server = new LocalWiki(new TestWiki().link("Otter", "Café"));
        server.edit("Café", "[[Otter]] and [[Moon]]; " + "it's \\ long. ".repeat(10_000));
        server.edit("Moon", "No links.");
        Path file = server.folder.resolve("wiki.sql");
        Machine.run(
                "mysqldump",
                "--no-defaults",
                "-h127.0.0.1",
                "-P"
                        + URI.create(server.jdbcUrl(false).substring("jdbc:".length()))
                                .getPort(),
                "-uwiki",
                "-pwiki",
                "--result-file=" + file,
                "--databases",
                "localwiki");

        SnapshotImporter.to(server.folder.resolve("snapshot")).importDumps(file);

        WikiSnapshot snapshot = WikiSnapshot.open(server.folder.resolve("snapshot"));
        assertThat(snapshot.wiki()).isEqualTo("localwiki");
        assertThat(WikiGames.twoWay(snapshot).play("Otter", "Moon", 3)).containsExactly("Otter", "Café", "Moon");
    }
}
