package io.github.wikigame.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArticleAddressesTest {
    private static final ArticleAddresses USUAL = withPath("/wiki/$1");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/wiki/",
                "./",
                "//wiki.example/wiki/",
                "https://wiki.example/wiki/",
                "HTTP://Wiki.Example/wiki/",
                "http://inside.example:8080/wiki/"
            })
    void readsEachFormOfAddress(String start) {
        assertThat(USUAL.nameIn(start + "C++_&_Q/A%3F_100%25#Part?")).contains("C++ & Q/A? 100%");
        assertThat(USUAL.nameIn(start + "C%2B%2B_%26_%D0%81")).contains("C++ & Ё");
        assertThat(USUAL.nameIn(start + "Ёж:_a=")).contains("Ёж: a=");
        assertThat(USUAL.nameIn(start + "Red?action=edit&redlink=1")).isEmpty();
        assertThat(USUAL.nameIn(start + "100%")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://elsewhere.example/wiki/River",
                "//elsewhere.example/wiki/River",
                "//wiki.example.org/wiki/River",
                "//wiki.example:81/wiki/River",
                "https://wiki.example@elsewhere.example/wiki/River",
                "ftp://wiki.example/wiki/River",
                "https://wiki.example/de/wiki/River",
                "/w/index.php?title=River&action=edit&redlink=1",
                "#River",
                ""
            })
    void refusesOtherAddresses(String href) {
        assertThat(USUAL.nameIn(href)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/w/index.php?title=", "https://wiki.example/w/index.php?title=", "./index.php?title=", "./"})
    void readsATitleInAQuery(String start) {
        ArticleAddresses addresses = withPath("/w/index.php?title=$1");

        assertThat(addresses.nameIn(start + "C++_&_Q%2FA%3F=")).contains("C++ & Q/A?");
        assertThat(addresses.nameIn(start + "A%26B%3D")).contains("A&B=");
    }

    @Test
    void articlesAtTheRootDoNotMakeAHostATitle() {
        assertThat(withPath("/$1").nameIn("//wiki.example/River")).contains("River");
        assertThat(withPath("/$1").nameIn("//elsewhere.example/River")).isEmpty();
    }

    private static ArticleAddresses withPath(String articlePath) {
        return new ArticleAddresses(URI.create("http://inside.example:8080/w/api.php"), "//wiki.example", articlePath);
    }
}
