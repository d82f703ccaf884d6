package io.github.wikigame.xml.internal;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.snapshot.internal.io.FileFaults;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the files of a dump, and reads what their names tell. */
public final class Parts {
    private static final Pattern XML =
            Pattern.compile("(?i)[^.].*\\.xml(?:-p\\d+p\\d+)?(?:\\.gz|\\.bz2|\\.7z|\\.xz|\\.zstd?)?(\\.part)?");
    private static final Pattern SQL = Pattern.compile("(?i).*\\.sql(?:\\.gz)?");
    private static final Pattern DATE = Pattern.compile("-(20\\d\\d)-?(0[1-9]|1[0-2])-?(0[1-9]|[12]\\d|3[01])-");

    private Parts() {}

    /** Tells whether a file is named like an XML dump, or a folder holds such files and no SQL. */
    public static boolean isXml(Path dump) {
        List<Path> files = Files.isDirectory(dump) ? FileFaults.list(dump) : List.of(dump);
        return files.stream().anyMatch(file -> named(XML, file))
                && files.stream().noneMatch(file -> named(SQL, file));
    }

    /** Returns the files to read, or throws if they are not one whole dump. */
    static List<Path> of(Path dump) {
        List<Path> parts = Files.isDirectory(dump) ? inFolder(dump) : List.of(dump);
        MissingParts.refuse(dump, parts);
        return parts;
    }

    private static List<Path> inFolder(Path dump) {
        List<Path> parts = FileFaults.list(dump).stream()
                .filter(file -> named(XML, file) && !hasBeenUnpacked(file))
                .toList();
        if (parts.isEmpty()) {
            throw new WikiSourceException(
                    dump + " holds no file named like *.xml or *.xml.bz2. Give the dump's own path.");
        }
        for (Path part : parts) {
            if (part.toString().endsWith(".part")) {
                throw new WikiSourceException(part + " is an unfinished download. Finish it first.");
            }
            if (!dateOf(part).equals(dateOf(parts.get(0)))) {
                throw new WikiSourceException(part + " and " + parts.get(0)
                        + " are of different dates. Keep each dump in a folder of its own.");
            }
        }
        return parts;
    }

    /** Returns the day in a name such as {@code enwiki-20261201-pages-articles.xml}. */
    static Optional<LocalDate> dateOf(Path part) {
        return DATE.matcher(String.valueOf(part.getFileName()))
                .results()
                .findFirst()
                .map(date -> LocalDate.parse(date.group().replace("-", ""), DateTimeFormatter.ofPattern("uuuuMMdd")));
    }

    /** zstd leaves the packed file beside the one that it makes. */
    private static boolean hasBeenUnpacked(Path file) {
        String name = String.valueOf(file.getFileName());
        String unpacked = name.replaceFirst("\\.zstd?$", "");
        return !unpacked.equals(name) && Files.exists(file.resolveSibling(unpacked));
    }

    private static boolean named(Pattern pattern, Path file) {
        return pattern.matcher(String.valueOf(file.getFileName())).matches();
    }
}
