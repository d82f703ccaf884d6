package io.github.wikigame.jdbc;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.internal.ChangingGames;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteChangingGamesTest {

    @TempDir
    Path folder;

    private int files;

    @Test
    void aGameSurvivesAChangingWiki() {
        IntStream.range(0, Integer.getInteger("games", 2))
                .forEach(seed -> ChangingGames.play(this::database, new Random(seed)));
    }

    @Test
    void aRenameDuringASearchNeverLooksLikeNoPath() {
        Random random = new Random(1);
        for (int game = 0; game < 10 * Integer.getInteger("games", 2); game++) {
            ChangingGames.extraClicksAfterRename(this::database, random);
        }
    }

    private WikiDataSource database(TestWiki wiki) {
        try {
            return JdbcWikiDataSource.of(
                    SqliteWiki.write(wiki, SqliteWiki.Layout.LINK_TARGETS, folder.resolve(files++ + ".sqlite")));
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
