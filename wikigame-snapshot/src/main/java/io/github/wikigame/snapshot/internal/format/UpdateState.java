package io.github.wikigame.snapshot.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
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
 * @param watch null if it is not known which included pages were edited in the week before
 */
public record UpdateState(
        Basis basis,
        Map<Integer, String> namespaces,
        @Nullable Instant since,
        Set<String> seen,
        @Nullable Watch watch) {
    /** The section that holds it. */
    public static final Section SECTION = new Section("UPDATE");

    /** The state of a file that has never been updated. */
    public UpdateState(Basis basis, Map<Integer, String> namespaces) {
        this(basis, namespaces, null, Set.of(), null);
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
        StringBuilder text = new StringBuilder("basis\t" + basis + "\n");
        text.append(since == null ? "" : "since\t" + since + "\n");
        new TreeMap<>(namespaces).forEach((number, name) -> text.append("namespace\t" + number + "\t" + name + "\n"));
        new TreeSet<>(seen).forEach(id -> text.append("seen\t" + id + "\n"));
        if (watch != null) {
            text.append("watch\t" + watch.cursor() + "\n");
            watch.templates()
                    .forEach((title, template) -> text.append("included\t" + title + "\t" + template.edited() + "\t"
                            + template.read() + "\t" + template.users() + "\n"));
        }
        return text.toString();
    }

    private static UpdateState parse(String text) {
        Basis basis = Basis.DUMP;
        Map<Integer, String> namespaces = new TreeMap<>();
        Instant since = null;
        Set<String> seen = new HashSet<>();
        String cursor = null;
        NavigableMap<String, Template> templates = new TreeMap<>();
        for (String line : text.lines().toList()) {
            String[] cells = line.split("\t", -1);
            switch (cells[0]) {
                case "basis" -> basis = Basis.valueOf(cells[1]);
                case "watch" -> cursor = cells[1];
                case "since" -> since = Instant.parse(cells[1]);
                case "namespace" -> namespaces.put(Integer.valueOf(cells[1]), cells[2]);
                case "seen" -> seen.add(cells[1]);
                case "included" ->
                    templates.put(
                            cells[1],
                            new Template(Instant.parse(cells[2]), Instant.parse(cells[3]), Integer.parseInt(cells[4])));
                default -> {} // from another release
            }
        }
        return new UpdateState(basis, namespaces, since, seen, cursor == null ? null : new Watch(templates, cursor));
    }

    /**
     * The included pages whose edits may not yet have reached the articles that use them.
     *
     * @param templates by their titles, with the namespace's number for its name
     * @param cursor the last of them that an unfinished update has dealt with, or empty
     */
    public record Watch(NavigableMap<String, Template> templates, String cursor) {}

    /** When an included page was last edited, when the articles that use it were last read, and their number. */
    public record Template(Instant edited, Instant read, int users) {}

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
