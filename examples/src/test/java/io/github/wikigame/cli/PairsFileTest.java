package io.github.wikigame.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PairsFileTest {
    private static final List<String> PAIRS = List.of("Otter|Йод", "Detroit, Michigan|\"Heroes\" (album)");
    private static final String TABS = "Otter\tЙод\nDetroit, Michigan\t\"Heroes\" (album)\n";
    private static final String COMMAS = "Otter,Йод\n\"Detroit, Michigan\",\"\"\"Heroes\"\" (album)\"\n";

    static Stream<byte[]> sameTable() {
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
                                "My games,\n,\n" + COMMAS,
                                "# a comment, with\ta tab\n" + COMMAS + "\n,,\n",
                                "sep=;\n" + TABS.replace('\t', ';'),
                                COMMAS.replace("\n", ",note\n"),
                                COMMAS.replace("r,", "r , ").replace("\",", "\", "))
                        .map(text -> text.getBytes(UTF_8)),
                Stream.of(
                        ("\uFEFF" + TABS).getBytes(StandardCharsets.UTF_16LE),
                        TABS.getBytes(StandardCharsets.UTF_16),
                        TABS.getBytes(StandardCharsets.UTF_16LE)));
    }

    @ParameterizedTest
    @MethodSource("sameTable")
    void everyWayToSaveATableGivesTheSamePairs(byte[] file) {
        assertThat(read(file)).isEqualTo(PAIRS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '`',
            value = {
                "Detroit, Michigan,Otter > may hold a comma",
                "A,B,C > may hold a comma",
                "\"A,B > quote is not closed",
                ",B > first two columns",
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
        assertThatThrownBy(() -> read("to,from\nA,B".getBytes(UTF_8))).hasMessageContainingAll("line 1", "Swap");
    }

    @Test
    void anEndlessLineIsCut() {
        assertThat(read(("A\tB\n" + "x".repeat(5_000_000) + "\nC\tD").getBytes(UTF_8))
                        .get(1))
                .contains("longer than");
    }

    private static List<String> read(byte[] file) {
        try (PairsFile pairs =
                new PairsFile(Lines.open(Path.of("-"), new ByteArrayInputStream(file)), null, null, note -> {})) {
            return Stream.generate(pairs::next)
                    .takeWhile(Objects::nonNull)
                    .map(row ->
                            row.fault() == null ? row.first() + "|" + row.second() : row.place() + ": " + row.fault())
                    .toList();
        }
    }
}
