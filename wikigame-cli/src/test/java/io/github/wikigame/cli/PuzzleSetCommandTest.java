package io.github.wikigame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzleSetCommandTest {
    @Test
    void makesEqualSharesWithDifferentGoalsAndTheirNumbersOfPaths() throws Exception {
        Object[] args = {"puzzles", "--clicks", "2-4", "--count", 13, "--seed", 1, "--avoid-hubs", 3, "--json"};
        Ran ran = Ran.command(args);
        List<JsonNode> set = new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(ran.out())
                .readAll();

        assertThat(ran).isEqualTo(Ran.command(args));
        assertThat(set).map(row -> row.get("clicks").asInt()).containsExactly(2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4);
        assertThat(set).map(row -> row.get("end")).doesNotHaveDuplicates();
        for (JsonNode row : set) {
            assertThat(Ran.command(
                                    "play",
                                    row.get("start").asText(),
                                    row.get("end").asText(),
                                    "--avoid-hubs",
                                    3,
                                    "--count",
                                    "--json")
                            .out())
                    .contains("\"clicks\":" + row.get("clicks"), "\"count\":" + row.get("count"));
        }
    }

    @Test
    void listedGoalsTakeTurns(@TempDir Path folder) throws Exception {
        Path goals = Files.writeString(folder.resolve("goals.txt"), "moon\nLutra\n");

        List<String> rows = Ran.command("puzzles", "--clicks", "2-3", "--count", 8, "--seed", 1, "--goals", goals)
                .out()
                .lines()
                .toList();

        assertThat(rows)
                .hasSize(8)
                .doesNotHaveDuplicates()
                .map(row -> row.split("\t", -1)[1])
                .containsOnly("Moon", "Otter");
    }

    @Test
    void saysWhichShareCannotBeFilled() {
        Ran ran = Ran.command("puzzles", "--clicks", 40, "--count", 2);

        assertThat(ran.exit()).isEqualTo(1);
        assertThat(ran.err()).contains("2 puzzles at 40 clicks got only 0");
        assertThat(Ran.command("puzzles", "--clicks", "6-3").exit()).isEqualTo(2);
    }
}
