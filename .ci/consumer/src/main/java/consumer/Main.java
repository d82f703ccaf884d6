package consumer;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.Referee;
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

/**
 * Goes through every module. It plays on the wiki at the address that it is given, through a repository; and then on a
 * server that never answers, a missing database and a snapshot, each the fallback of the one before.
 */
final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        try (var wiki = HttpWikiDataSource.builder(URI.create(args[0])).build();
                var repository = WikiGames.repository(wiki).build()) {
            check(WikiGames.twoWay(repository).solve(GameRequest.of("otter", "Moon")));
            repository.refresh();
        }

        Path file = Path.of("target/wiki.snapshot");
        var report = SnapshotImporter.to(file).importLinks("wiki", LocalDate.EPOCH, list -> {
            list.link("Otter", "River");
            list.link("River", "Moon");
        });
        try (var snapshot = WikiSnapshot.open(file)) {
            var game = WikiGames.twoWay(snapshot);
            var request = GameRequest.of("Otter", "Moon").withMoreRules(Rules.none().via("River"));
            var json = new ObjectMapper();
            var result = game.solve(json.readValue(json.writeValueAsString(request), GameRequest.class));
            check(result);
            var verdict = Referee.of(game).check(request, List.of("Otter", "River"));
            System.out.println(json.valueToTree(List.of(report, result, result.cost(), verdict)).toString());
        }
        SQLiteDataSource missing = new SQLiteDataSource();
        missing.setUrl("jdbc:sqlite:target/missing.sqlite");
        try (var silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                var web = HttpWikiDataSource.builder(URI.create("http://localhost:" + silent.getLocalPort() + "/"))
                        .timeout(Duration.ofMillis(100))
                        .retries(0, Duration.ofMillis(1))
                        .build();
                var cached = WikiGames.repository(() -> WikiSnapshot.open(file)).build()) {
            WikiDataSource spare = WikiGames.withFallback(JdbcWikiDataSource.of(missing), cached);
            check(WikiGames.twoWay(WikiGames.withFallback(web, spare)).solve(GameRequest.of("otter", "Moon")));
        }
    }

    private static void check(GameResult result) {
        if (!((GameResult.Found) result).path().equals(List.of("Otter", "River", "Moon"))) {
            throw new AssertionError(result);
        }
        System.out.println(result + " in " + Main.class.getModule());
    }
}
