package io.github.wikigame.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RowReaderTest {
    private static final List<String> PAIRS = List.of("Otter|Йод", "Detroit, Michigan|\"Heroes\" (album)");
    private static final String TABS = "Otter\tЙод\nDetroit, Michigan\t\"Heroes\" (album)\n";
    private static final String COMMAS = "Otter,Йод\n\"Detroit, Michigan\",\"\"\"Heroes\"\" (album)\"\n";

    static Stream<byte[]> sameTable() throws IOException {
        return Stream.concat(
                Stream.of(
                                TABS,
                                COMMAS,
                                TABS.replace('\t', ';'),
                                TABS.strip(),
                                TABS.replace("\n", "\r\n"),
                                TABS.replace("\n", "\r"),
                                "\uFEFF" + COMMAS,
                                "start,end\n" + COMMAS,
                                "```csv\n" + COMMAS + "```\n",
                                "Games, December\n\nFrom\tTo\n" + TABS,
                                "Games, December\nstart,end\n" + COMMAS,
                                "n\tto\tfrom\n1\tЙод\tOtter\n2\t\"Heroes\" (album)\tDetroit, Michigan",
                                """
                                {"start":"Otter","end":"Йод"}
                                {"n":2,"to":"\\"Heroes\\" (album)","from":"Detroit, Michigan"}""",
                                "My games,\n,\n" + COMMAS,
                                "# a comment, with\ta tab\n" + COMMAS + "\n,,\n",
                                "sep=;\n" + TABS.replace('\t', ';'),
                                COMMAS.replace("\n", ",note\n"),
                                COMMAS.replace("r,", "r , ").replace("\",", "\", "))
                        .map(text -> text.getBytes(UTF_8)),
                Stream.of(
                        ("\uFEFF" + TABS).getBytes(StandardCharsets.UTF_16LE),
                        TABS.getBytes(StandardCharsets.UTF_16),
                        gzipInTwoMembers(TABS)));
    }

    @ParameterizedTest
    @MethodSource("sameTable")
    void everyWayToSaveATableGivesTheSamePairsFromDiskAndFromASlowPipe(byte[] file) {
        assertThat(read(file)).isEqualTo(PAIRS);
        assertThat(read(slowPipe(file))).isEqualTo(PAIRS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '`',
            value = {
                "Detroit, Michigan,Otter > may hold a comma",
                "A,B,C > may hold a comma",
                "\"A,B > quote is not closed",
                ",B > columns 1 and 2",
                "Caf\uFFFD,B > UTF-8"
            })
    void aDoubtfulRowIsAFaultWithItsLineAndTheNextIsStillRead(String row, String cause) {
        List<String> rows = read(("A,B\n\n" + row + "\nC,D").getBytes(UTF_8));

        assertThat(rows).hasSize(3).startsWith("A|B").endsWith("C|D");
        assertThat(rows.get(1)).contains("line 3", cause);
    }

    @Test
    void aDoubtfulFileIsRefused() {
        assertThatThrownBy(() -> read("A,B;C".getBytes(UTF_8))).hasMessageContainingAll("line 1", "--delimiter");
        assertThatThrownBy(() -> read("to,from,source\nA,B,C".getBytes(UTF_8)))
                .hasMessageContainingAll("line 1", "--columns");
        assertThatThrownBy(() -> read(TABS.getBytes(StandardCharsets.UTF_16LE))).hasMessageContaining("UTF-8");
    }

    @Test
    void aFirstRowWithASplitTitleIsAFault() {
        assertThat(read("1,000 Years,Otter\nA,B".getBytes(UTF_8)).get(0)).contains("line 1", "may hold a comma");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{\"start\":\"A\"", "{\"start\":\"A\",\"end\":null}", "{\"a\":1}", "{\"from\":1,\"to\":2}{}"})
    void aBadJsonLineLosesNoOther(String line) {
        List<String> rows = read((line + "\n{\"from\":1,\"to\":2}").getBytes(UTF_8));

        assertThat(rows).hasSize(2).endsWith("1|2");
        assertThat(rows.get(0)).contains("line 1", "JSON");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'start':'A','end':'B'},{'start':'C','goal':'D'}]",
                "// mine\r\n[\r\n  {\r\n 'start':'A', 'end':'B'\r\n },\r\n // more\r\n {'start':'C','end':'D'},\r\n]",
                "{\n 'start':'A',\n 'end':'B'\n}\n{\n 'start':'C',\n 'end':'D'\n}",
                "[['A','B'],['C','D']]",
                "// mine, all\n{'source':'x','goal':'B','start':'A'}\n// more\n{'start':'C','end':'D','source':'x'}",
                "source,target,start,end\nA,B,2001,2002\nC,D,2001,2002"
            })
    void everyLayoutOfJsonAndEveryOrderOfKeysGivesTheSamePairs(String text) {
        assertThat(read(slowPipe(text.replace('\'', '"').getBytes(UTF_8)))).containsExactly("A|B", "C|D");
    }

    @Test
    void anArrayMayBeLongerThanALineAndSaysWhereItBreaks() {
        List<String> rows =
                read(("\n[{\"from\":1,\"to\":2},7," + "{\"from\":1,\"to\":2},".repeat(9_999) + "\n{\"from\"")
                        .getBytes(UTF_8));

        assertThat(rows).hasSize(10_002).filteredOn("1|2"::equals).hasSize(10_000);
        assertThat(rows.get(1)).contains("line 2", "no JSON object");
        assertThat(rows.get(10_001)).contains("line 3", "cut short");
    }

    @Test
    void twoSlashesMayStartATitleAndJsonIsNeverTitles() {
        assertThat(read("//Hus,Otter\nA,B".getBytes(UTF_8))).containsExactly("//Hus|Otter", "A|B");
        assertThat(read("Mine\n{\"from\":1,\"to\":2}".getBytes(UTF_8)))
                .singleElement()
                .asString()
                .contains("This is JSON");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "A\t", "# ", "// ", "{\"start\":\"", "[{\"start\":\""})
    void anEndlessLineIsRefusedAtOnce(String start) throws IOException {
        InputStream endless = new SequenceInputStream(
                new ByteArrayInputStream(start.getBytes(UTF_8)), new InfiniteCircularInputStream(new byte[] {'x'}));

        assertThat(pairsIn(endless).next()).extracting(Row::fault).asString().contains("longer than 65536");
    }

    @ParameterizedTest
    @ValueSource(ints = {65_537, 90_000, 5_000_000})
    void aLineThatIsTooLongLosesNoOther(int length) {
        List<String> rows = read(("A\tB\r\n" + "x".repeat(length) + "\r\nC\tD\r\nE").getBytes(UTF_8));

        assertThat(rows).hasSize(4).contains("A|B", "C|D");
        assertThat(rows.get(1)).contains("line 2", "longer than");
        assertThat(rows.get(3)).contains("line 4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Page, Arizona\n\tTitle",
                "['Page, Arizona','Title']",
                "// mine\n[\n 'Page, Arizona',\n 'Title'\n]",
                "{'n':1,'title':'Page, Arizona'}\n{'title':'Title'}",
                "views,title\n1,'Page, Arizona'\n2,Title"
            })
    void everyFormOfAListGivesTheSameTitles(String text, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("list"), text.replace('\'', '"'));

        assertThat(RowReader.titles(file)).containsExactly("Page, Arizona", "Title");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A\tB", "{\"avoid\":[\"A\"]}", "[\"A\",null]", "[[\"A\",\"B\"]]", "['A']", "[\"A\""})
    void aListInDoubtIsRefused(String text, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("list"), text);

        assertThatThrownBy(() -> RowReader.titles(file)).hasMessageContaining("line 1");
    }

    private static byte[] gzipInTwoMembers(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String line : text.split("(?<=\n)", 2)) {
            try (GZIPOutputStream member = new GZIPOutputStream(bytes)) {
                member.write(line.getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static InputStream slowPipe(byte[] file) {
        return new ByteArrayInputStream(file) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(1, length));
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
    }

    private static RowReader pairsIn(InputStream in) throws IOException {
        Lines lines = new Lines("file", in, Shape.PAIRS.maxChars());
        return RowReader.of(lines, new Layout(Shape.PAIRS, null, null, List.of()), note -> {});
    }

    private static List<String> read(byte[] file) {
        return read(new ByteArrayInputStream(file));
    }

    private static List<String> read(InputStream in) {
        try {
            RowReader pairs = pairsIn(in);
            List<String> rows = new ArrayList<>();
            for (Row row = pairs.next(); row != null; row = pairs.next()) {
                rows.add(
                        row.fault() == null
                                ? row.text(Column.START) + "|" + row.text(Column.END)
                                : row.place() + ": " + row.fault());
            }
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
