package io.github.wikigame.snapshot.internal.dump;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.snapshot.internal.format.WikiVersion;
import io.github.wikigame.snapshot.internal.io.FileFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The dump files of a folder, checked to be of one wiki and one day. */
public final class DumpSet {
    private static final Pattern NAME =
            Pattern.compile("(?:([\\w-]{1,64})-(\\d{8}|latest)-)?(page|redirect|linktarget|pagelinks)\\.sql(?:\\.gz)?");

    /** One run's four tables are dumped within days, and runs are at least ten days apart. */
    private static final int DAYS_OF_ONE_RUN = 7;

    private final Path folder;
    private final Map<String, DumpFile> tables = new TreeMap<>();
    private final Optional<String> namedWiki;
    private final Optional<LocalDate> namedDate;

    private DumpSet(Path folder, List<Matcher> names) {
        this.folder = folder;
        if (names.isEmpty()) {
            throw new WikiSourceException(
                    folder + " holds no dumps. Give the folder with files named like enwiki-20261201-page.sql.gz.");
        }
        Matcher first = names.get(0);
        for (Matcher name : names) {
            if (!Objects.equals(name.group(1), first.group(1)) || !Objects.equals(name.group(2), first.group(2))) {
                throw mixed(
                        folder.resolve(first.group()),
                        folder.resolve(name.group()),
                        Objects.equals(name.group(1), first.group(1)) ? "dates" : "wikis");
            }
            tables.computeIfAbsent(name.group(3), table -> new DumpFile(folder.resolve(name.group())));
        }
        this.namedWiki = Optional.ofNullable(first.group(1));
        this.namedDate = Optional.ofNullable(first.group(2))
                .filter(date -> !date.equals("latest"))
                .map(date -> parsed(date, first.group()));
        checkAgree(DumpFile::database, String::equals, "wikis");
        Stream.of("page", "redirect", needsLinkTargets() ? "linktarget" : "pagelinks")
                .forEach(this::table);
    }

    /** Reads the head of each dump in a folder, and throws {@link WikiSourceException} if they are no set. */
    public static DumpSet in(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return new DumpSet(
                    folder,
                    files.map(file -> file.getFileName().toString())
                            .sorted()
                            .map(NAME::matcher)
                            .filter(Matcher::matches)
                            .toList());
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        }
    }

    DumpFile table(String name) {
        DumpFile file = tables.get(name);
        if (file == null) {
            throw new WikiSourceException(folder + " has no dump of the table " + name + ". Add the file that ends in "
                    + name + ".sql.gz, of the same wiki and date as the others.");
        }
        return file;
    }

    /** While a wiki has both columns, the new one may still be NULL. */
    boolean needsLinkTargets() {
        return !table("pagelinks").has("pl_title") && table("pagelinks").has("pl_target_id");
    }

    /** Takes the wiki and the day from the files' names, or else from their comments, once they have been read. */
    WikiVersion version() {
        if (namedDate.isEmpty()) {
            checkAgree(
                    DumpFile::completedOn,
                    (a, b) -> Math.abs(a.toEpochDay() - b.toEpochDay()) <= DAYS_OF_ONE_RUN,
                    "dates");
        }
        DumpFile pages = table("page");
        return new WikiVersion(
                namedWiki.or(pages::database).orElse("wiki"),
                namedDate.or(pages::completedOn).orElseGet(() -> LocalDate.now(ZoneOffset.UTC)));
    }

    private <T> void checkAgree(Function<DumpFile, Optional<T>> fact, BiPredicate<T, T> agree, String what) {
        List<DumpFile> telling = tables.values().stream()
                .filter(file -> fact.apply(file).isPresent())
                .toList();
        for (DumpFile file : telling) {
            if (!agree.test(
                    fact.apply(telling.get(0)).orElseThrow(), fact.apply(file).orElseThrow())) {
                throw mixed(telling.get(0).path(), file.path(), what);
            }
        }
    }

    private static LocalDate parsed(String date, String file) {
        try {
            return LocalDate.parse(date, DateTimeFormatter.BASIC_ISO_DATE);
        } catch (DateTimeParseException e) {
            throw new WikiSourceException(file + " has no possible date in its name. Give it back its own name.", e);
        }
    }

    private static WikiSourceException mixed(Path one, Path other, String what) {
        return new WikiSourceException(one + " and " + other + " are dumps of different " + what
                + ". Keep one wiki's files of one date in the folder.");
    }
}
