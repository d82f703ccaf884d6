package io.github.wikigame.examples.race;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.cli.Main;
import io.github.wikigame.cli.console.Terminal;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RaceCommandTest {

    private final StringWriter out = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void everyRacerFindsTheSameClicksAndTheChartIsDrawn() {
        Path chart = folder.resolve("race.svg");

        assertThat(race("--delay", "0", "--game", "Otter", "Water", "--svg", chart.toString()))
                .isZero();

        assertThat(out.toString().lines().skip(2))
                .hasSizeGreaterThanOrEqualTo(3)
                .allMatch(line -> line.matches(".{30} +2 +\\d+ +\\d+"));
        assertThat(chart).content(UTF_8).contains("Otter -&gt; Water", "two-way", "<title>", "milliseconds");
    }

    @Test
    void aRaceKeepsTheDelayAndTheRules() {
        race("--game", "Otter", "Moon", "--delay", "3", "--avoid-matching", "^(Earth|Ocean)$");

        assertThat(out.toString()
                        .lines()
                        .skip(2)
                        .map(line -> line.substring(31).strip().split(" +", -1)))
                .hasSizeGreaterThanOrEqualTo(3)
                .allSatisfy(lap -> {
                    assertThat(lap[0]).isEqualTo("6");
                    assertThat(Long.parseLong(lap[2])).isGreaterThanOrEqualTo(3);
                });
    }

    @Test
    void aMistypedTitleIsBadInput() {
        assertThat(race("--game", "Otter", "Typo", "--delay", "0")).isEqualTo(2);
        assertThat(out.toString()).contains("missing");
    }

    private int race(String... args) {
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(new StringWriter()), Map.of());
        return Main.run(
                terminal,
                List.of(new RaceCommand()),
                Stream.concat(Stream.of("race"), Stream.of(args)).toArray(String[]::new));
    }
}
