package io.github.wikigame.examples;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.jdbc.JdbcWikiDataSource;

/** Plays on a wiki's database. Takes a JDBC URL and two titles. */
final class PlayDatabase {
    private PlayDatabase() {}

    public static void main(String[] args) {
        try (HikariDataSource pool = new HikariDataSource()) {
            pool.setJdbcUrl(args[0]);
            WikiGame game = WikiGames.twoWay(JdbcWikiDataSource.of(pool));
            System.out.println(game.play(args[1], args[2], 6));
        }
    }
}
