package io.github.wikigame.examples;

import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import java.util.List;

/** Plays on Wikipedia. Takes your e-mail address as its argument, and needs the internet. */
final class PlayWikipedia {
    private PlayWikipedia() {}

    public static void main(String[] args) {
        String yourEmail = args[0];
        try (var wikipedia = HttpWikiDataSource.wikipedia("en", yourEmail)) {
            WikiGame game = WikiGames.twoWay(wikipedia);
            List<String> path = game.play("Otter", "Moon", 6);
            System.out.println(String.join(" -> ", path));
        }
    }
}
