package io.github.wikigame.snapshot.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What the next update of a file must know. docs/snapshot-format.md describes its lines.
 *
 * @param namespaces the name of each that holds articles, by its number; empty if the file does not say
 * @param since where the list of changes is taken up again; null if it has never been read
 * @param seen the ids of those changes from then on that the file already holds
 * @param jobs the length of the wiki's job queue when the templates were last checked
 * @param templates when each page changed whose edit may not yet have reached the articles that include it
 */
public record UpdateState(
        Basis basis,
        Map<Integer, String> namespaces,
        @Nullable Instant since,
        Set<String> seen,
        long jobs,
        Map<String, Instant> templates) {
    /** The section that holds it. */
    public static final Section SECTION = new Section("UPDATE");

    /** The state of a file that has never been updated. */
    public UpdateState(Basis basis, Map<Integer, String> namespaces) {
        this(basis, namespaces, null, Set.of(), 0, Map.of());
    }

    /** Reads a file's state. A file without the section counts as made from a dump. */
    public static UpdateState of(SnapshotFile file) {
        try {
            return file.optional(SECTION)
                    .map(section -> section.bytes(0, section.count(), Math.toIntExact(section.count())))
                    .map(text -> parse(new String(text, UTF_8)))
                    .orElse(new UpdateState(Basis.DUMP, Map.of()));
        } catch (IllegalArgumentException | DateTimeException | ArithmeticException e) {
            throw file.damaged("its section " + SECTION.tag() + " cannot be read");
        }
    }

    /** Writes the section. */
    public void write(SectionWriter out) {
        out.section(SECTION, toString());
    }

    /** Returns the section's text, which is the same for equal states. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("basis\t" + basis + "\njobs\t" + jobs + "\n");
        text.append(since == null ? "" : "since\t" + since + "\n");
        new TreeMap<>(namespaces).forEach((number, name) -> text.append("namespace\t" + number + "\t" + name + "\n"));
        new TreeSet<>(seen).forEach(id -> text.append("seen\t" + id + "\n"));
        new TreeMap<>(templates).forEach((title, time) -> text.append("template\t" + time + "\t" + title + "\n"));
        return text.toString();
    }

    private static UpdateState parse(String text) {
        Basis basis = Basis.DUMP;
        Map<Integer, String> namespaces = new TreeMap<>();
        Instant since = null;
        Set<String> seen = new HashSet<>();
        long jobs = 0;
        Map<String, Instant> templates = new HashMap<>();
        for (String line : text.lines().toList()) {
            String[] cells = line.split("\t", -1);
            switch (cells[0]) {
                case "basis" -> basis = Basis.valueOf(cells[1]);
                case "jobs" -> jobs = Long.parseLong(cells[1]);
                case "since" -> since = Instant.parse(cells[1]);
                case "namespace" -> namespaces.put(Integer.valueOf(cells[1]), cells[2]);
                case "seen" -> seen.add(cells[1]);
                case "template" -> templates.put(cells[2], Instant.parse(cells[1]));
                default -> {} // from a later release
            }
        }
        return new UpdateState(basis, namespaces, since, seen, jobs, templates);
    }

    /** What a file was first made from. */
    public enum Basis {
        /** A dump with a date. */
        DUMP,
        /** A dump without one, so that the file's time is only that of its import. */
        UNDATED_DUMP,
        /** A crawl of a source that could not tell disambiguation pages. */
        CRAWL,
        /** A crawl that would have found any disambiguation page, so that a file without one has none. */
        CRAWL_WITH_DISAMBIGUATION
    }
}
