package io.github.wikigame.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExamplesTest {
    private static final Pattern SNIPPET = Pattern.compile("(?s)```(?:java|kotlin)\n(.*?)```");

    @Test
    void theExamplesThatNeedNoServerRun() throws Exception {
        PrintStream original = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            OwnSource.main(new String[0]);
            InAService.main(new String[0]);
            GameKit.main(new String[0]);
            BulkDistances.main(new String[0]);
            Browsing.main(new String[0]);
        } finally {
            System.setOut(original);
        }

        assertThat(printed.toString(UTF_8))
                .contains("[cold, cord, ", "Level 1", " calls", "2 too many", "[São Paulo] [Sampa]")
                .contains("Not found: [A deleted page]", "Try [", "2 paths", "7 puzzles", "\"extraClicks\":2")
                .contains("[Solar System]", "Fish to Moon: ")
                .containsPattern("(?m): CONFIRMED$");
    }

    @Test
    void everySnippetOfTheDocsIsTakenFromCodeThatIsCompiled() throws IOException {
        String code = squeezed(textOf(Path.of("src/main/java"))
                + textOf(Path.of("src/test/java"))
                + textOf(Path.of("kotlin/src"))
                + textOf(Path.of("spring-boot/src"))
                + textOf(Path.of("../.ci/site/src")));
        // .ci/tutorial compiles and runs the tutorial's own code.
        String docs = Files.readString(Path.of("../README.md"))
                + textOf(Path.of("../docs")).replace(Files.readString(Path.of("../docs/tutorial.md")), "");

        assertThat(SNIPPET.matcher(docs)
                        .results()
                        .flatMap(snippet -> Stream.of(snippet.group(1).split("(?m)(?<=^import .{1,200};$)", -1)))
                        .toList())
                .isNotEmpty()
                .allMatch(snippet -> code.contains(squeezed(snippet)));
    }

    private static String squeezed(String text) {
        return text.replaceAll("\\s+", "");
    }

    private static String textOf(Path folder) throws IOException {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(file -> file.toString().matches(".*\\.(java|kt|md)"))
                    .toList()) {
                text.append(Files.readString(file));
            }
        }
        return text.toString();
    }
}
