package io.github.wikigame.xml.internal;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What Wikimedia's name for a part of a dump tells, such as {@code enwiki-20261201-pages-articles2.xml-p41243p151573.bz2} or
 * {@code enwiki-2026-12-01-p10p1400054.xml.bz2}.
 *
 * @param name the name without its packing, which unpacking the file does not change
 * @param dump what the names of all parts of the dump start with
 * @param number counts from 1, and several parts may share one; 0 if the name has none
 * @param firstPage the lowest page id; 0 if the name has no range
 * @param lastPage the highest page id; 0 if the name has no range
 */
record PartName(String name, String dump, int number, long firstPage, long lastPage) {
    private static final Pattern CLASSIC = Pattern.compile("(.*?)(\\d{1,4})?\\.xml(?:-p(\\d{1,18})p(\\d{1,18}))?");

    /** Older dumps number their parts, and give no range. */
    private static final Pattern NUMBERED = Pattern.compile(".*-pages-(articles|meta)[a-z-]*\\d+\\.xml");

    /** An export of the history cuts a long page into ranges of revisions. */
    private static final Pattern EXPORT = Pattern.compile("(.*)-p(\\d{1,18})(?:p(\\d{1,18})|r\\d+r\\d+)\\.xml");

    /** Returns empty for a file that is not named like a part. */
    static Optional<PartName> of(String file) {
        String name = file.replaceFirst("(?i)\\.(gz|bz2|7z|xz|zstd?)$", "");
        Matcher export = EXPORT.matcher(name);
        if (export.matches()) {
            long first = Long.parseLong(export.group(2));
            long last = Long.parseLong(requireNonNullElse(export.group(3), export.group(2)));
            return Optional.of(new PartName(name, export.group(1), 0, first, last));
        }
        Matcher classic = CLASSIC.matcher(name);
        if (!classic.matches()
                || (classic.group(3) == null && !NUMBERED.matcher(name).matches())) {
            return Optional.empty();
        }
        return Optional.of(new PartName(
                name,
                classic.group(1),
                (int) number(classic.group(2)),
                number(classic.group(3)),
                number(classic.group(4))));
    }

    private static long number(@Nullable String digits) {
        return digits == null ? 0 : Long.parseLong(digits);
    }

    /** Counts the ids in its range. */
    long pages() {
        return lastPage - firstPage + 1;
    }
}
