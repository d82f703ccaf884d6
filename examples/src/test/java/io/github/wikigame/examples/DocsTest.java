package io.github.wikigame.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
    private static final Pattern CODE_BLOCK = Pattern.compile("(?ms)^ *```.*?^ *```");
    private static final Pattern CODE_SPAN = Pattern.compile("`[^`]*`");
    private static final Pattern LINK = Pattern.compile("]\\(([^)\\s]+)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ +(.*\\S)");

    @Test
    void everyRelativeLinkLeadsToAFileAndAHeading() throws IOException {
        List<Path> pages = new ArrayList<>(
                List.of(Path.of("../README.md"), Path.of("../CONTRIBUTING.md"), Path.of("../CHANGELOG.md")));
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            docs.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
        }

        assertThat(brokenLinks(pages)).isEmpty();
    }

    @Test
    void onlyMissingFilesAndHeadingsAreReported(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("b.md"), "# Wiki's `play --all`\n## Twice\n## Twice\n```sh\n# comment\n```\n");
        Path page = Files.writeString(folder.resolve("a.md"), """
                # Top
                [good](#top) [good](b.md#wikis-play---all) [good](b.md#twice-1) [remote](https://example.org/c.md)
                `[code](c.md)` ![bad](c.png) [bad](c.md#top) [bad](#twice) [bad](b.md#comment)
                """);

        assertThat(brokenLinks(List.of(page)))
                .containsExactly("a.md: c.png", "a.md: c.md#top", "a.md: #twice", "a.md: b.md#comment");
    }

    private static List<String> brokenLinks(List<Path> pages) throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages) {
            for (String link : matches(LINK, CODE_SPAN.matcher(textOf(page)).replaceAll(""))) {
                URI target = URI.create(link);
                if (!target.isAbsolute() && !exists(target, page)) {
                    broken.add(page.getFileName() + ": " + link);
                }
            }
        }
        return broken;
    }

    private static boolean exists(URI target, Path page) throws IOException {
        Path file = target.getPath().isEmpty() ? page : page.resolveSibling(target.getPath());
        return Files.exists(file)
                && (target.getFragment() == null || anchorsOf(file).contains(target.getFragment()));
    }

    /** Names headings as GitHub does: in lower case, without punctuation, and with a number after a repeat. */
    private static Set<String> anchorsOf(Path page) throws IOException {
        Set<String> anchors = new HashSet<>();
        for (String heading : matches(HEADING, textOf(page))) {
            String name = heading.toLowerCase(Locale.ROOT)
                    .replaceAll("(?U)[^\\w -]", "")
                    .replace(' ', '-');
            String anchor = name;
            for (int repeat = 1; !anchors.add(anchor); repeat++) {
                anchor = name + "-" + repeat;
            }
        }
        return anchors;
    }

    private static String textOf(Path page) throws IOException {
        return CODE_BLOCK.matcher(Files.readString(page)).replaceAll("");
    }

    private static List<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).toList();
    }
}
