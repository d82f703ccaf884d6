package io.github.wikigame.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JdbcExplainTest {
    private static final TestWiki WIKI = new TestWiki()
            .link("Otter", "Help:O'Brook")
            .redirect("Help:O'Brook", "River")
            .link("River", "Ocean")
            .redirect("Ocean", "Sea")
            .chain("River", "Sea", "Moon");

    @ParameterizedTest
    @EnumSource
    void twoStatementsGiveTheTitlesAsLinked(SqliteWiki.Layout layout, @TempDir Path folder) throws SQLException {
        WikiDataSource source = JdbcWikiDataSource.builder(
                        SqliteWiki.write(WIKI, layout, folder.resolve("wiki.sqlite")))
                .namespaces(SqliteWiki.NAMESPACES)
                .build();
        assertThat(source.resolve("Otter")).as("the call that finds the layout").isPresent();
        WikiGame game = WikiGames.builder(source).callBudget(2).build();

        assertThat(game.explain(List.of("otter", "River", "Ocean", "Moon")))
                .extracting(hop -> hop.to() + " as " + hop.linkedAs().orElseThrow())
                .containsExactly("River as Help:O'Brook", "Sea as Sea", "Moon as Moon");
        assertThatThrownBy(() -> game.explain(List.of("Otter", "Moon"))).hasMessageContaining("has no link to");
    }
}
