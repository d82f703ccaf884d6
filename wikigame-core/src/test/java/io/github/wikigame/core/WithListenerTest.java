package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.WikiGame;
import io.github.wikigame.testkit.TestWiki;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class WithListenerTest {
    @Test
    void onlyTheCopysGamesReachItsListener() {
        List<String> heard = new CopyOnWriteArrayList<>();
        WikiGame game = WikiGames.builder(new TestWiki().chain("A", "B", "C").asSource())
                .listener(noting("shared", heard))
                .build();

        WikiGames.withListener(game, noting("own", heard)).play("A", "C", 2);
        game.play("A", "B", 2);

        assertThat(heard).containsExactly("own C", "shared B");
    }

    private static GameListener noting(String name, List<String> heard) {
        return new GameListener() {
            @Override
            public void onResult(GameRequest request, GameResult result) {
                heard.add(name + " " + request.end());
            }
        };
    }
}
