package io.github.wikigame.examples;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import java.net.URI;

/** Plays on a private wiki. Takes the address of its api.php, a bot's name, and two titles. */
final class PlayPrivateWiki {
    private PlayPrivateWiki() {}

    public static void main(String[] args) {
        HttpWikiDataSource.Builder settings = HttpWikiDataSource.builder(URI.create(args[0]))
                .botPassword(args[1], requireNonNull(System.getenv("WIKIGAME_BOT_PASSWORD")))
                .requestsPerMinute(3000);
        try (var wiki = settings.build()) {
            System.out.println(WikiGames.twoWay(wiki).play(args[2], args[3], 6));
        }
    }
}
