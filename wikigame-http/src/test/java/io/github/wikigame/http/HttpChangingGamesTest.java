package io.github.wikigame.http;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.modelwiki.ModelWiki;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.internal.ChangingGames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HttpChangingGamesTest {

    private final HttpClient client = HttpClient.newHttpClient();
    private ModelWiki model;

    @Test
    void aGameSurvivesAChangingWiki() {
        IntStream.range(0, Integer.getInteger("games", 2))
                .forEach(seed -> ChangingGames.play(this::api, new Random(seed)));
    }

    @AfterEach
    void stopModel() {
        if (model != null) {
            model.close();
        }
    }

    private WikiDataSource api(TestWiki wiki) {
        stopModel();
        try {
            model = ModelWiki.serve(wiki.pages(), wiki.links(), wiki.redirects());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return HttpWikiDataSource.builder(model.api())
                .httpClient(client)
                .requestsPerMinute(1_000_000)
                .build();
    }
}
