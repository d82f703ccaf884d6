package io.github.wikigame.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PairsFileTest {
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
            strings = {"{\"start\":\"A\"", "{\"start\":\"A\",\"end\":null}", "[\"A\",\"B\"]", "{\"from\":1,\"to\":2}{}"
            })
    void aBadJsonLineLosesNoOther(String line) {
        List<String> rows = read((line + "\n{\"from\":1,\"to\":2}").getBytes(UTF_8));

        assertThat(rows).hasSize(2).endsWith("1|2");
        assertThat(rows.get(0)).contains("line 1", "JSON");
    }

    @Test
    void aLineThatIsTooLongIsAFault() {
        assertThat(read(("A\tB\n" + "x".repeat(5_000_000) + "\nC\tD").getBytes(UTF_8))
                        .get(1))
                .contains("longer than");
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

    private static List<String> read(byte[] file) {
        return read(new ByteArrayInputStream(file));
    }

    private static List<String> read(InputStream in) {
        try {
            PairsFile pairs = new PairsFile("file", in, new PairsFile.Options(null, null, List.of()), note -> {});
            List<String> rows = new ArrayList<>();
            for (Row row = pairs.next(); row != null; row = pairs.next()) {
                rows.add(row.fault() == null ? row.first() + "|" + row.second() : row.place() + ": " + row.fault());
            }
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
