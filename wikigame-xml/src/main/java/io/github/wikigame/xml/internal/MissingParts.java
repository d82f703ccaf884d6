package io.github.wikigame.xml.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.snapshot.internal.io.FileFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Refuses a dump that lacks a part. Only Wikimedia's list of checksums shows a missing last one; the names show the others. */
final class MissingParts {
    private static final Pattern CHECKSUMS = Pattern.compile("(?i)(.*-)?(md5|sha1|sha256)sums(\\.txt)?");

    /** A range may run from the first to the last page that exists, so the ids of deleted pages leave small gaps. */
    private static final long MOST_DELETED_IDS = 1000;

    /** A gap is small if the parts on both sides are this many times as long. */
    private static final long PART_TO_GAP = 100;

    private MissingParts() {}

    /** Takes the path that the user gave, and the files that will be read for it. */
    static void refuse(Path given, List<Path> files) {
        namesOf(files)
                .sorted(Comparator.comparingLong(PartName::firstPage).thenComparingInt(PartName::number))
                .collect(Collectors.groupingBy(PartName::dump))
                .forEach((dump, parts) -> {
                    // A mistyped path is reported as such when it is read.
                    if (Files.exists(given) && files.stream().noneMatch(file -> isWhole(file, dump))) {
                        refuse(given, dump, parts);
                    }
                });
    }

    private static void refuse(Path given, String dump, List<PartName> parts) {
        List<Path> beside = FileFaults.list(
                Files.isDirectory(given) ? given : given.toAbsolutePath().resolveSibling("."));
        List<PartName> listed = beside.stream()
                .filter(file -> CHECKSUMS.matcher(nameOf(file)).matches())
                .flatMap(MissingParts::listedIn)
                .filter(part -> part.dump().equals(dump))
                .toList();
        Optional<String> missing = Stream.concat(listed.stream(), namesOf(beside))
                .filter(part -> part.dump().equals(dump) && !parts.contains(part))
                .map(PartName::name)
                .findFirst()
                .or(() -> listed.containsAll(parts) ? Optional.empty() : gapIn(parts));
        if (missing.isPresent()) {
            throw new WikiSourceException(given + " is not a whole dump: it lacks " + missing.get()
                    + ". Put all parts in one folder, and give that. If no part is missing, add Wikimedia's list of"
                    + " checksums, such as SHA256SUMS, to the folder.");
        }
    }

    /** Parts may overlap, since a page that comes twice counts once. */
    private static Optional<String> gapIn(List<PartName> parts) {
        long page = 0;
        int number = 0;
        PartName before = parts.get(0);
        for (PartName part : parts) {
            long gap = part.firstPage() - page - 1;
            if (gap > Math.min(MOST_DELETED_IDS, Math.min(before.pages(), part.pages()) / PART_TO_GAP)) {
                return Optional.of("the pages " + (page + 1) + " to " + (page + gap) + ", before " + part.name());
            }
            if (part.number() > number + 1) {
                return Optional.of("part " + (number + 1) + ", before " + part.name());
            }
            page = Math.max(page, part.lastPage());
            number = Math.max(number, part.number());
            before = part;
        }
        // Only a dump in several parts numbers them.
        return number == 1 && parts.size() == 1 ? Optional.of("the parts after " + before.name()) : Optional.empty();
    }

    /** Wikimedia also publishes the parts joined into one file. */
    private static boolean isWhole(Path file, String dump) {
        return nameOf(file).matches(Pattern.quote(dump) + "\\.xml(\\.\\w+)?");
    }

    private static Stream<PartName> listedIn(Path checksums) {
        try {
            return Stream.of(Files.readString(checksums, ISO_8859_1).split("[\\s*/]+"))
                    .flatMap(word -> PartName.of(word).stream());
        } catch (IOException e) {
            throw FileFaults.reading(checksums, e);
        }
    }

    private static Stream<PartName> namesOf(List<Path> files) {
        return files.stream().flatMap(file -> PartName.of(nameOf(file)).stream());
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
