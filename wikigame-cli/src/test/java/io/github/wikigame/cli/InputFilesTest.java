package io.github.wikigame.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Model-written files, each of a kind that people bring. */
class InputFilesTest {
    private static final String INPUTS = "src/test/resources/inputs/";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            heading-words.tsv                                          > 5 links > Otter   > Moon       > 5
            reordered.csv                                              > 2 links > Otter   > Moon       > 2
            reordered.csv --columns To,From                            > 2 links > Moon    > Otter      > 2
            ids-and-titles.tsv                                         > 2 links > Otter   > Moon       > 2
            ids-and-titles.tsv --columns 1,3                           > 2 links > 10      > 30         > 2
            unknown-header.csv --header                                > 3 articles > 0    > 2          > 2
            unknown-header.csv --columns id2,id1                       > 3 articles > 2    > 0          > 2
            encoded-links.tsv --wiki-titles                            > 2 links > Åland   > Moon       > 2
            section-links.csv --redirects section-redirects.csv --wiki-titles > 1 redirect > Harbour > Lighthouse > 1
            section-links.csv --redirects section-redirects.csv --wiki-titles > 1 redirect > Pier    > Lighthouse > 1
            edges.txt --delimiter space                                > 3 articles, 0 redirects, 2 links > 0 > 2 > 2
            page-and-its-links.tsv --adjacency                         > 6 links > Reed    > Eel        > 2
            comment.jsonl                                              > 2 links > Otter   > Moon       > 1
            edges.tsv.gz                                               > 3 articles, 0 redirects, 2 links > 0 > 2 > 2
            """)
    void aListGivesTheGraphThatItMeans(String arguments, String counts, String start, String end, int clicks) {
        Ran imported = importLinks(arguments);

        assertThat(imported.out()).contains(counts);
        assertThat(imported.err()).doesNotContain("--");
        assertThat(Ran.command("play", start, end, "--json", "--snapshot", folder.resolve("own.snapshot"))
                        .out())
                .contains("\"clicks\":" + clicks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            unknown-header.csv                                  > 0 > --header
            encoded-links.tsv                                   > 0 > --wiki-titles
            section-links.csv --redirects section-redirects.csv > 0 > --wiki-titles
            ids-and-titles.tsv --no-header                      > 0 > --columns
            page-and-its-links.tsv                              > 0 > --adjacency
            edges.txt --adjacency                               > 2 > --delimiter
            edges.txt                                           > 2 > --delimiter
            reordered.csv --columns page,to                     > 2 > [count, to, from]
            reordered.csv --columns 2,2                         > 2 > two different
            reordered.csv --columns 2                           > 2 > two columns
            reordered.csv --columns 2,9                         > 2 > columns 2 and 9
            reordered.csv --namespaces 0,4                      > 2 > goes with dumps
            """)
    void aDoubtNamesWhatSettlesIt(String arguments, int exit, String advice) {
        Ran imported = importLinks(arguments);

        assertThat(imported.err()).contains(advice);
        assertThat(imported.exit()).isEqualTo(exit);
    }

    @ParameterizedTest
    @CsvSource({"spaced.csv, 1", "tab-in-note.csv, 2", "pairs.jsonl, 1", "source-and-start.jsonl, 1"})
    void everyPairIsFound(String file, int pairs) {
        assertThat(Ran.command("batch", INPUTS + file).out().lines())
                .hasSize(pairs)
                .allMatch(row -> row.contains("\tMoon\tfound\t"));
    }

    @Test
    void aTrailsGoalHasTheNamesOfAPairsEnd() {
        Ran ran = Ran.command("check", "--trails", INPUTS + "trails-goal-field.jsonl");

        assertThat(ran.out()).startsWith("won\tfinished\t").contains("\nlost\tunfinished\t");
        assertThat(ran.err()).doesNotContain("--columns");
    }

    @Test
    void arrowsAndBarsJoinATrail() {
        assertThat(Ran.command("check", "--trails", INPUTS + "trails-arrows.tsv")
                        .out()
                        .lines())
                .hasSize(3)
                .allMatch(row -> row.contains("\tfinished\t2\t"));
    }

    @Test
    void aJsonListBansItsTitles() {
        assertThat(Ran.command("play", "Otter", "Moon", "--avoid-file", INPUTS + "bans.json")
                        .out())
                .contains("6 clicks");
    }

    @Test
    void pastedAddressesAreTitlesButPageIdsAreNot() {
        Ran ran = Ran.command("batch", INPUTS + "addresses.tsv");

        assertThat(ran.out().lines().limit(3)).hasSize(3).allMatch(row -> row.endsWith("-> Moon"));
        assertThat(ran.err()).contains("line 4").containsIgnoringCase("page id");
    }

    @Test
    void aCellThatIsBrokenOverLinesIsNoPageAlone() {
        byte[] list = "A\tB\nB\t\"C\nD\"\tA".getBytes(UTF_8);

        assertThat(Ran.withInput(list, "import", "--links", "-", "--out", folder.resolve("own"), "--adjacency")
                        .err())
                .contains("line 2: A quote is not closed");
    }

    @Test
    void anArrayOfPairsIsPlayed() {
        assertThat(Ran.command("batch", INPUTS + "pairs-array.json").out().lines())
                .hasSize(2)
                .allMatch(row -> row.contains("\tfound\t"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Alone\nA\tB\tC\nB\t\tC\t\nC",
                "from,to\nA,B,C\nAlone\nB,C",
                "A\nB\nC\nAlone\nA\nB\nA;B;C\nB;C",
                "{'from':'A','to':['B','C']}\n{'from':'B','to':'C'}\n{'from':'Alone','to':[]}"
            })
    void aRowMayBeAPageAndAllItsLinks(String text) {
        byte[] list = text.replace('\'', '"').getBytes(UTF_8);
        Path out = folder.resolve("own.snapshot");

        assertThat(Ran.withInput(list, "import", "--links", "-", "--out", out, "--adjacency")
                        .out())
                .contains("4 articles, 0 redirects, 3 links");
        assertThat(Ran.withInput(list, "import", "--links", "-", "--out", out).err())
                .contains("--adjacency");
    }

    @ParameterizedTest
    @CsvSource({"0x4865726f6e", "'''Heron'''"})
    void phpMyAdminsExportImportsUnlessItIsCutShort(String title) throws IOException {
        String text = Files.readString(Path.of(INPUTS, "phpmyadmin.sql"))
                .replace("0x4865726f6e", title)
                .replace("SET SQL_MODE", "-- Generation Time: Mar 04, 2026 at 09:00 AM\nSET SQL_MODE");
        Path file = Files.writeString(folder.resolve("wiki.sql"), text);
        Path out = folder.resolve("own.snapshot");

        assertThat(Ran.command("import", file, "--out", out).exit()).isZero();
        assertThat(Ran.command("export", "--snapshot", out).out()).isEqualTo("Heron\tReed\n");
        assertThat(Ran.command("verify", out).out()).contains("2026-03-04");

        Files.writeString(file, text.substring(0, text.indexOf("COMMIT")));
        assertThat(Ran.command("import", file, "--out", out).err()).contains("cut short");
    }

    @Test
    void aRepeatedHeaderIsNoted() {
        byte[] joined = "from,to\nOtter,Moon\nfrom,to\nRiver,Moon".getBytes(UTF_8);

        assertThat(Ran.withInput(joined, "batch", "-").err()).contains("line 3: this repeats the header");
    }

    private Ran importLinks(String arguments) {
        return Ran.command(Stream.concat(
                        Stream.of("import", "--out", folder.resolve("own.snapshot"), "--links"),
                        Stream.of(arguments.split(" ")).map(word -> word.contains(".") ? INPUTS + word : word))
                .toArray());
    }
}
