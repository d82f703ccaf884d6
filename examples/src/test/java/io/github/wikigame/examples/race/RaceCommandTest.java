package io.github.wikigame.examples.race;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.wikigame.cli.Main;
import io.github.wikigame.cli.console.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaceCommandTest {

    private final StringWriter out = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void everyEntrantHasARowAndTheChartIsDrawn() {
        Path chart = folder.resolve("race.svg");
        assertThat(race("--delay", "0", "--game", "otter", "Water", "--svg", chart.toString()))
                .isZero();
        assertThat(out.toString()).startsWith("clicks: ");
        assertThat(out.toString().lines().skip(3))
                .hasSize(6)
                .allMatch(line -> line.matches("otter -> Water +\\S+ +(2|needs Java 21) +\\d+ +\\d+"));
        assertThat(chart).content(UTF_8).contains("otter -&gt; Water", "two-way", "<title>", "milliseconds");
    }

    @ParameterizedTest
    @CsvSource({"--avoid-matching, ^(Earth|Ocean|Moon)$", "--via, pizza", "--avoid-hubs, 3"})
    void allKeepTheDelayAndTheRules(String option, String value) throws IOException {
        race("--game", "Otter", "Moon", "--delay", "1", "--json", option, value);
        List<JsonNode> laps = laps();
        JsonNode library = laps.get(laps.size() - 1);
        assertThat(library.get("entrant").asText()).isEqualTo("library");
        assertThat(library.get("clicks").asInt()).isGreaterThan(2);
        assertThat(laps).allSatisfy(lap -> {
            assertThat(lap.get("clicks")).as("%s", lap).isEqualTo(library.get("clicks"));
            assertThat(lap.get("millis").asInt()).isGreaterThanOrEqualTo(3);
        });
    }

    @ParameterizedTest
    @CsvSource({"--call-budget, 2, over 2 calls", "--time-limit, 0.05, over 0.05 s", "--page-limit, 2, over 2 pages"})
    void aLimitIsAResultAndNoMissingRow(String option, String value, String note) throws IOException {
        assertThat(race("--game", "Otter", "Moon", "--delay", "30", "--json", option, value))
                .isZero();
        assertThat(laps())
                .hasSizeGreaterThanOrEqualTo(5)
                .allMatch(lap -> !lap.has("clicks") && lap.get("note").asText().equals(note));
    }

    /** Leaves out an entrant that this Java cannot run. */
    private List<JsonNode> laps() throws IOException {
        return new ObjectMapper()
                .readerFor(JsonNode.class).<JsonNode>readValues(out.toString()).readAll().stream()
                        .filter(lap -> !lap.path("note").asText().startsWith("needs"))
                        .toList();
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
                List.of(new RaceCommand(Map.of())),
                Stream.concat(Stream.of("race"), Stream.of(args)).toArray(String[]::new));
    }
}
