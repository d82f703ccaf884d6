package consumer;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import org.sqlite.SQLiteDataSource;

/** Goes through every module: a server that never answers, then a missing database, then a snapshot. */
final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of("target/wiki.snapshot");
        SnapshotImporter.to(file).importLinks("wiki", LocalDate.EPOCH, list -> {
            list.link("Otter", "River");
            list.link("River", "Moon");
        });
        SQLiteDataSource missing = new SQLiteDataSource();
        missing.setUrl("jdbc:sqlite:target/missing.sqlite");
        try (var silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                var web = HttpWikiDataSource.builder(URI.create("http://localhost:" + silent.getLocalPort() + "/"))
                        .timeout(Duration.ofMillis(100))
                        .retries(0, Duration.ofMillis(1))
                        .build();
                var cached = WikiGames.repository(() -> WikiSnapshot.open(file)).build()) {
            WikiDataSource spare = WikiGames.withFallback(JdbcWikiDataSource.of(missing), cached);
            GameResult result =
                    WikiGames.twoWay(WikiGames.withFallback(web, spare)).solve(GameRequest.of("otter", "Moon"));
            if (!((GameResult.Found) result).path().equals(List.of("Otter", "River", "Moon"))) {
                throw new AssertionError(result);
            }
            System.out.println(result + " in " + Main.class.getModule());
        }
    }
}
