package io.github.wikigame.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.title.Namespaces;
import io.github.wikigame.testkit.TestWiki;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;

/** Writes a test wiki as the text that mysqldump would, with rows in a seeded random order. */
final class TestDumps {
    static final Map<Integer, String> NAMESPACES = Map.of(0, "", 1, "Talk", 12, "Help");

    enum Layout {
        TITLES("pl_from", "pl_namespace", "pl_title", "pl_from_namespace"),
        TRANSITION("pl_from", "pl_namespace", "pl_title", "pl_from_namespace", "pl_target_id"),
        WIKIMEDIA("pl_from", "pl_from_namespace", "pl_target_id"),
        FRESH_INSTALL("pl_from", "pl_target_id", "pl_from_namespace");

        @SuppressWarnings("ImmutableEnumChecker")
        private final List<String> columns;

        Layout(String... columns) {
            this.columns = List.of(columns);
        }
    }

    private static final Namespaces SPACES = new Namespaces(NAMESPACES);

    /** The text of each table, for a test to damage. */
    final Map<String, String> tables = new TreeMap<>();

    private final Random random;

    TestDumps(TestWiki wiki, Layout layout, long seed) {
        this.random = new Random(seed);
        List<String> pages = new ArrayList<>();
        List<String> redirects = new ArrayList<>();
        Set<String> links = new LinkedHashSet<>();
        Map<String, Long> targets = new LinkedHashMap<>();
        long id = 80_000_000;
        for (String page : wiki.pages()) {
            String target = wiki.redirects().get(page);
            pages.add(++id + "," + SPACES.numberOf(page) + "," + quoted(page) + ",''," + (target == null ? 0 : 1)
                    + ",1.5e-3,NULL");
            List<String> written = new ArrayList<>(wiki.links().getOrDefault(page, Set.of()));
            if (target != null) {
                redirects.add(id + "," + SPACES.numberOf(target) + "," + quoted(target)
                        + (target.startsWith("wiktionary:") ? ",'wiktionary'" : ",NULL"));
                written.add(target);
            }
            for (String link : written) {
                // Ids on both sides of 2^32, since the column is a BIGINT.
                long targetId = targets.computeIfAbsent(
                        SPACES.numberOf(link) + "," + quoted(link), key -> (1L << 32) - 50 + targets.size());
                Map<String, Object> cells = Map.of(
                        "pl_from",
                        id,
                        "pl_namespace",
                        SPACES.numberOf(link),
                        "pl_title",
                        quoted(link),
                        "pl_from_namespace",
                        7,
                        "pl_target_id",
                        layout == Layout.TRANSITION ? "NULL" : targetId);
                links.add(layout.columns.stream()
                        .map(column -> cells.get(column).toString())
                        .collect(joining(",")));
            }
        }
        add(
                "page",
                List.of(
                        "page_id",
                        "page_namespace",
                        "page_title",
                        "page_restrictions",
                        "page_is_redirect",
                        "page_random",
                        "page_lang"),
                pages);
        add("redirect", List.of("rd_from", "rd_namespace", "rd_title", "rd_interwiki"), redirects);
        add("pagelinks", layout.columns, links);
        if (layout != Layout.TITLES) {
            add(
                    "linktarget",
                    List.of("lt_id", "lt_namespace", "lt_title"),
                    targets.entrySet().stream()
                            .map(target -> target.getValue() + "," + target.getKey())
                            .toList());
        }
    }

    static byte[] gzipped(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    /** Writes the page table plain, and the others gzipped. */
    Path writeTo(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Map.Entry<String, String> table : tables.entrySet()) {
            boolean plain = table.getKey().equals("page");
            Files.write(
                    folder.resolve("testwiki-20261201-" + table.getKey() + (plain ? ".sql" : ".sql.gz")),
                    plain ? table.getValue().getBytes(UTF_8) : gzipped(table.getValue()));
        }
        return folder;
    }

    void addRow(String table, String row) {
        tables.put(
                table,
                tables.get(table)
                        .replace(
                                "-- Dump completed",
                                "INSERT INTO `" + table + "` VALUES (" + row + ");\n-- Dump completed"));
    }

    private void add(String table, List<String> columns, Collection<String> rows) {
        List<String> shuffled = new ArrayList<>(rows);
        Collections.shuffle(shuffled, random);
        String gap = random.nextBoolean() ? "\n" : "";
        tables.put(
                table,
                "/*M!999999\\- enable the sandbox mode */ \n-- Host: localhost    Database: testwiki\n"
                        + "DROP TABLE IF EXISTS `" + table + "`;\nCREATE TABLE `" + table + "` (\n"
                        + columns.stream()
                                .map(column -> "  `" + column + "` varbinary(255) DEFAULT ';',\n")
                                .collect(joining())
                        + "  PRIMARY KEY (`" + columns.get(0) + "`)\n) ENGINE=InnoDB;\n"
                        + Batches.of(shuffled, 1000).stream()
                                .map(batch -> "INSERT INTO `" + table + "` VALUES " + gap + "("
                                        + String.join(")," + gap + "(", batch) + ");\n")
                                .collect(joining())
                        + "-- Dump completed on 2026-12-02  9:00:00\n");
    }

    private static String quoted(String written) {
        return "'" + SPACES.stored(written.replaceAll("#.*|^wiktionary:", "")).replaceAll("['\"\\\\]", "\\\\$0") + "'";
    }
}
