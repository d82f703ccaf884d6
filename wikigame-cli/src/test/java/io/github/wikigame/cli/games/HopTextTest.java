package io.github.wikigame.cli.games;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.Hop;
import io.github.wikigame.internal.question.Hops;
import java.net.URI;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class HopTextTest {
    @Test
    void aLabelCannotSteerTheTerminal() {
        Hop hop = new Hops.Explained(
                "A",
                "B",
                Optional.of("Bee"),
                Optional.of(Hop.Place.PROSE),
                Optional.of("b\u001B[2J\u009B"),
                Optional.of("Life"),
                Optional.of("a\nb"),
                Optional.of(URI.create("https://wiki.example.org/A")));

        assertThat(HopText.lines(1, hop))
                .containsExactly(
                        "1. A -> B, linked as \"Bee\"",
                        "   Click \"b?[2J?\" in the text, under \"Life\"",
                        "   ... a?b ...",
                        "   https://wiki.example.org/A");
        assertThat(hop.toJson()).contains("\"place\":\"prose\",\"label\":\"b\\u001b[2J\\u009b\"");
    }
}
