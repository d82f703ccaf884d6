package io.github.wikigame.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.wikigame.cli.console.Exit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTrailsTest {
    private static final String LINKS = """
            Otter\tRiver
            Otter\tFish
            Fish\tOtter
            River\tSea
            Sea\tRiver
            Otter\tSteins;Gate
            Steins;Gate\tSea
            Sea\tOtter  The Film
            """;

    @TempDir
    private static Path folder;

    @BeforeAll
    static void importLinks() {
        Ran imported = Ran.withInput(LINKS.getBytes(UTF_8), "import", "--links", "-", "--out", folder.resolve("own"));
        assertThat(imported.exit()).isZero();
    }

    @Test
    void goingBackShowsWithItsRegret() {
        assertThat(check("", "Otter Fish < River Sea --back count").out()).isEqualTo("""
                The path is legal.
                  Fish: not closer, 3 clicks left, regret 2
                  back to Otter: closer, 2 clicks left, regret 0
                  River: closer, 1 click left, regret 0
                  Sea: closer, 0 clicks left, regret 0
                4 clicks, 2 more than Otter -> River -> Sea
                """);
    }

    @ParameterizedTest
    @CsvSource({
        "Otter Fish < River, 1, --back free",
        "Otter Fish < River --back free, 0, ''",
        "Otter Fish Otter, 0, ''",
        "Otter Fish < --back free, 0, ''",
        "Otter Atlantis, 1, ''",
        "Otter --goal Atlantis, 2, Atlantis",
        "Otter --back often, 2, --back must be",
        "Otter --trails -, 2, either",
        "--json, 2, either",
        "Otter --header, 2, go with --trails"
    })
    void titlesAsArgumentsHaveTheirExitCode(String arguments, int exit, String advice) {
        Ran ran = check("", arguments);

        assertThat(ran.exit()).isEqualTo(exit);
        assertThat(ran.err()).contains(advice);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Otter;Fish;<;River",
                "Otter; Fish; <; River;",
                "Otter -> Fish -> < -> River",
                "Otter>Fish><>River",
                "Otter → Fish → < → River",
                "Otter | Fish | < | River",
                "end,path,goal\n12:00,Otter;Fish;<;River,River",
                "Path\n\"Otter;Fish;<;River\"",
                "Our study\n\nid\tpath\n1\tOtter;Fish;<;River",
                "Goal,Player,Path\nRiver,Ann,Otter;Fish;<;River",
                "sep=;\nid;path;goal\r\n1;\"Otter;Fish;<;River\";\r\n",
                "{\"path\":[\"Otter\",\"Fish\",\"<\",\"River\"],\"goal\":null}",
                "[\n{\"id\":1,\n\"path\":\"Otter;Fish;<;River\"}]"
            })
    void everyFormOfATrailGivesTheSameRow(String file) {
        assertThat(check(file, "--trails - --back free").out()).isEqualTo("1\tfinished\t2\t1\t0\t2;-1;0\t\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x,7,Otter;River,Sea                | --columns 3,4,2     | 0 | 7\tunfinished
            who,route/Ann,Otter;River          | --columns route     | 0 | 1\tfinished
            route/Otter;River                  | --header            | 0 | 1\tfinished
            Otter;River                        | --goal Sea          | 0 | 1\tunfinished
            who,route/Ann,Otter;River          | --back free         | 2 | give --columns
            who,path/Ann,Otter;River           | --columns path,to   | 2 | no column "to"
            Trail;Otter                        | --back free         | 2 | --no-header
            Trail;Otter                        | --no-header         | 0 | 1\tillegal
            id;path/1;Otter;River              | --back free         | 2 | in quotes
            Otter;Steins;Gate;Sea              | --back free         | 2 | Steins%3BGate
            Otter -> Steins;Gate -> Sea        | --back free         | 0 | 1\tfinished
            Otter -> Sea                       | --back free         | 0 | 1\tillegal
            Otter;River -> Sea                 | --back free         | 2 | 1\tinvalid
            Otter => River                     | --back free         | 2 | 1\tinvalid
            Otter, River, Sea                  | --back free         | 2 | 1\tinvalid
            path,to/Otter;River,Sea            | --back free         | 0 | 1\tunfinished
            path,to,end/Otter;River,Sea,Sea    | --back free         | 2 | give --columns
            ["Otter","River"]                  | --back free         | 2 | no JSON object
            Sea;Otter__The_Film                | --back free         | 0 | 1\tfinished
            Otter;Steins%3BGate;Sea            | --back free         | 0 | 1\tfinished
            {"path":["Otter","Steins;Gate"]}   | --back free         | 0 | 1\tfinished
            """)
    void aDoubtIsSettledOrNamed(String file, String options, int exit, String said) {
        Ran ran = check(file.replace('/', '\n'), "--trails - " + options);

        assertThat(ran.out() + ran.err()).contains(said);
        assertThat(ran.exit()).isEqualTo(exit);
    }

    @Test
    void takingTheLastPageAsTheGoalIsSaidOnceIfAColumnIsUnused() {
        String file = "path,aim\nOtter;River,Sea\nOtter;Fish,Sea";

        assertThat(check(file, "--trails -").err())
                .containsOnlyOnce("last page")
                .contains("--columns");
        assertThat(check(file, "--trails - --columns path,aim").err())
                .isEqualToIgnoringNewLines("Trails: 2 unfinished.");
        assertThat(check(file, "--trails - --goal Sea").err()).doesNotContain("last page");
        assertThat(check("id,path\n1,Otter;River", "--trails -").err()).doesNotContain("last page");
    }

    @Test
    void aBadRowLosesNoOther() throws IOException {
        Ran ran = check("""
                {"id":"a","path":["Atlantis","Otter"],"goal":"Sea"}
                {"id":"b","path":["Otter","Atlantis"]}
                {"id":"c","path":["Otter"],"goal":"Atlantis"}
                {"id":"d","path":["Otter",null]}
                {"id":"e","path":[
                {"id":"f"}
                {"id":"g","path":["<","Otter"]}
                {"id":"h","path":["Otter","a|b","Sea"]}
                {"id":90,"path":["Otter","River"]}
                """, "--trails - --json");

        assertThat(objects(ran))
                .extracting(row -> row.get("id") + " " + row.get("outcome").asText())
                .containsExactly(
                        "\"a\" illegal",
                        "\"b\" illegal",
                        "\"c\" missing",
                        "\"d\" invalid",
                        "5 invalid",
                        "\"f\" invalid",
                        "\"g\" illegal",
                        "\"h\" illegal",
                        "90 finished");
        assertThat(ran.err()).contains("standard input, line 5: ", "1 finished, 4 illegal, 3 invalid, 1 missing");
        assertThat(ran.exit()).isEqualTo(Exit.BAD_INPUT);
    }

    @Test
    void manyTrailsKeepTheirOrder() {
        String file = IntStream.range(0, 3000)
                .mapToObj(id -> id + (id % 3 == 0 ? "\tOtter;Sea" : "\tOtter;River;Sea"))
                .collect(joining("\n", "id\tpath\n", ""));

        Ran ran = check(file, "--trails -");

        assertThat(ran.out().lines().map(row -> row.split("\t")).map(cells -> cells[0] + cells[1]))
                .containsExactlyElementsOf(IntStream.range(0, 3000)
                        .mapToObj(id -> id + (id % 3 == 0 ? "illegal" : "finished"))
                        .toList());
        assertThat(ran.exit()).isZero();
    }

    @Test
    @EnabledIfSystemProperty(named = "wikigame.data", matches = ".+")
    void wikispeediasTrailsHaveTheirKnownRegrets() throws IOException {
        Path data = Path.of(System.getProperty("wikigame.data"), "wikispeedia");
        Path snapshot = folder.resolve("wikispeedia");
        Ran.command("import", "--links", data.resolve("links.tsv"), "--out", snapshot);

        Ran ran = Ran.command(
                "check",
                "--trails",
                data.resolve("trails.tsv.gz"),
                "--back",
                "count",
                "--json",
                "--snapshot",
                snapshot);

        Map<String, Integer> regrets = new TreeMap<>();
        objects(ran).stream()
                .filter(verdict -> verdict.get("legal").asBoolean())
                .flatMap(verdict -> verdict.get("moves").valueStream())
                .forEach(move -> regrets.merge(move.path("regret").asText("none"), 1, Integer::sum));
        assertThat(ran.err()).contains("Trails: 28696 finished, 22 illegal.");
        assertThat(regrets)
                .isEqualTo(Map.of(
                        "-2", 6, "-1", 160, "0", 92_837, "1", 57_045, "2", 11_846, "3", 316, "4", 11, "none", 2));
        assertThat(ran.exit()).isZero();
    }

    private static List<JsonNode> objects(Ran ran) throws IOException {
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(ran.out())
                .readAll();
    }

    private static Ran check(String input, String arguments) {
        return Ran.withInput(
                input.getBytes(UTF_8),
                Stream.concat(Stream.of("check", "--snapshot", folder.resolve("own")), Stream.of(arguments.split(" ")))
                        .toArray());
    }
}
