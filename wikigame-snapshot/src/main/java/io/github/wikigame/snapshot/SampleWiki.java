package io.github.wikigame.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A small invented wiki that needs no network. It is model-written, and its links are not Wikipedia's. */
final class SampleWiki {
    private static final Pattern LINE = Pattern.compile("([^#].*?) (<>|>|=) (.+)");

    private SampleWiki() {}

    static WikiSnapshot open() {
        try (InputStream in = requireNonNull(SampleWiki.class.getResourceAsStream("sample-wiki.txt"))) {
            String text = new String(in.readAllBytes(), UTF_8);
            return WikiSnapshot.inMemory(
                    "the sample wiki",
                    LocalDate.of(2026, 12, 25),
                    list -> text.lines()
                            .map(LINE::matcher)
                            .filter(Matcher::matches)
                            .forEach(line -> add(line, list)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void add(Matcher line, SnapshotImporter.LinkList list) {
        for (String other : line.group(3).split("; ", -1)) {
            if (line.group(2).equals("=")) {
                list.redirect(line.group(1), other);
            } else {
                list.link(line.group(1), other);
            }
            if (line.group(2).equals("<>")) {
                list.link(other, line.group(1));
            }
        }
    }
}
