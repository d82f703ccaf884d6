package io.github.wikigame.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.Pace;
import io.github.wikigame.internal.pacing.Throttle;
import io.github.wikigame.internal.pacing.UserAgent;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Builds sources and never calls them, so nothing here reaches a network. */
class HttpSettingsTest {
    @Test
    void wikimediaHostsNeedAContactAndLookAlikesDoNot() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HttpWikiDataSource.builder(URI.create("https://de.wiktionary.org/w/api.php"))
                        .build())
                .withMessageContaining("contact");
        assertThat(UserAgent.isWikimedia(URI.create("https://notwikipedia.org/api.php")))
                .isFalse();
    }

    @Test
    void wikimediaRecognisesOnlyAContactThatReachesSomeone() {
        URI wikipedia = HttpWikiDataSource.wikipediaApi("en");

        assertThat(List.of(
                        "John Smith",
                        "@john",
                        "me@163.com",
                        "me@is.s.example.jp",
                        "User:O'Brien",
                        "HTTPS://example.org"))
                .allMatch(contact -> UserAgent.isUnrecognised(wikipedia, contact));
        assertThat(List.of("John <me@example.org>", "https://example.org/me", "wikipedia:de; User:John"))
                .noneMatch(contact -> UserAgent.isUnrecognised(wikipedia, contact));
        assertThat(Stream.of(
                                "User:John Smith",
                                "user:John, en",
                                "[[User:John]]",
                                "wikipedia:de; User:John",
                                "https://w.org/User:John")
                        .filter(contact -> !UserAgent.isUnrecognised(wikipedia, contact))
                        .map(contact -> UserAgent.of(wikipedia, contact)))
                .containsExactly(
                        "wikigame/1 ([[User:John Smith]])",
                        "wikigame/1 ([[User:John]], en)",
                        "wikigame/1 ([[User:John]])",
                        "wikigame/1 (wikipedia:de; User:John)",
                        "wikigame/1 (https://w.org/User:John)");
        assertThat(UserAgent.isUnrecognised(URI.create("http://127.0.0.1/api.php"), "John Smith"))
                .isFalse();
    }

    @Test
    void basicCredentialsCannotShareTheirHeaderWithAToken() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HttpWikiDataSource.builder(URI.create("http://127.0.0.1/api.php"))
                        .basicAuth("me", "s3cret")
                        .bearerToken("t0ken")
                        .build())
                .withMessageContaining("not both");
    }

    @Test
    void sourcesWithOneContactShareOneAllowance() {
        Throttle mine = Pace.WIKIMEDIA.throttle(null, "me@example.org");

        assertThat(Pace.WIKIMEDIA.throttle(null, "me@example.org")).isSameAs(mine);
        assertThat(Pace.WIKIMEDIA.throttle(null, "you@example.org")).isNotSameAs(mine);
    }

    @Test
    void textThatCouldEscapeAHeaderOrAHostNameIsRefused() {
        HttpWikiDataSource.Builder builder = HttpWikiDataSource.builder(URI.create("http://127.0.0.1/api.php"));

        assertThatIllegalArgumentException().isThrownBy(() -> builder.contact("me@example.org\r\nX: y"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.bearerToken("s3cret\n"))
                .withMessageNotContaining("s3cret");
        assertThatIllegalArgumentException().isThrownBy(() -> HttpWikiDataSource.wikipediaApi("wiki.example/"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HttpWikiDataSource.builder(URI.create("https://me:s3cret@wiki.example/api.php")))
                .withMessageNotContaining("s3cret");
    }

    @Test
    void readsRepliesRecordedFromWikipedia() throws IOException {
        assumeTrue(System.getProperty("wikigame.data") != null, "needs -Dwikigame.data");
        String title = "Python (programming language)";

        ApiReply first = sample("links-0.json").covering(List.of(title.replace(' ', '_')));
        ApiReply last = sample("links-1.json");

        assertThat(first.continuation()).containsKey("plcontinue");
        assertThat(List.of(first.continuation().isEmpty(), last.continuation().isEmpty()))
                .containsExactly(false, true);
        assertThat(first.page(title).titles("links").size()
                        + last.page(title).titles("links").size())
                .isEqualTo(748);
        assertThat(sample("info-missing.json").pages()).isNotEmpty().noneMatch(ApiReply.Item::exists);
        assertThat(sample("backlinks-20.json").list("backlinks")).hasSizeGreaterThan(200);
    }

    private static ApiReply sample(String name) throws IOException {
        return new ApiReply(new ObjectMapper()
                .readTree(Path.of(System.getProperty("wikigame.data"), "api-samples", name)
                        .toFile()));
    }
}
