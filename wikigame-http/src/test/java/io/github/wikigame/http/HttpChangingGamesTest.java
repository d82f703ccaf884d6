package io.github.wikigame.http;

import static org.assertj.core.api.Assertions.assertThat;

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HttpChangingGamesTest {

    private final HttpClient client = HttpClient.newHttpClient();
    private ModelWiki model;

    @Test
    void aGameSurvivesAChangingWiki() {
        IntStream.range(0, Integer.getInteger("games", 2))
                .forEach(seed -> ChangingGames.play(wiki -> api(wiki).build(), new Random(seed)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRenameDuringASearchChangesNoDistance(boolean prose) {
        Random random = new Random(1);
        for (int game = 0; game < 20 * Integer.getInteger("games", 2); game++) {
            assertThat(ChangingGames.extraClicksAfterRename(
                            wiki -> (prose ? api(wiki).prose() : api(wiki)).build(), random))
                    .isZero();
        }
    }

    @AfterEach
    void stopModel() {
        if (model != null) {
            model.close();
        }
    }

    private HttpWikiDataSource.Builder api(TestWiki wiki) {
        stopModel();
        try {
            model = ModelWiki.serve(wiki.pages(), wiki.links(), wiki.redirects());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return HttpWikiDataSource.builder(model.api()).httpClient(client).requestsPerMinute(1_000_000);
    }
}
