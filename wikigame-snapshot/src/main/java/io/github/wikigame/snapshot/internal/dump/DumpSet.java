package io.github.wikigame.snapshot.internal.dump;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.snapshot.internal.format.WikiVersion;
import io.github.wikigame.snapshot.internal.io.FileAccess;
import io.github.wikigame.snapshot.internal.io.FileFaults;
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
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The dumps of one wiki's tables, from one file or from a folder, checked to be of one wiki and one day. */
public final class DumpSet {
    /** The tables that games need. */
    public static final List<String> TABLES = List.of("page", "redirect", "linktarget", "pagelinks");

    private static final List<String> OPTIONAL_TABLES = List.of("categorylinks", "page_props");

    /** Those, and the tables that only rules need. */
    public static final List<String> ALL_TABLES =
            Stream.concat(TABLES.stream(), OPTIONAL_TABLES.stream()).toList();

    private static final String ENDING = "(?<table>" + String.join("|", TABLES) + ")\\.sql(?:\\.gz)?";
    private static final Pattern WIKIMEDIA_NAME =
            Pattern.compile("(?<prefix>(?:(?<wiki>[\\w-]{1,64})-(?<date>\\d{8}|latest)-)?)" + ENDING);
    private static final Pattern ANY_NAME = Pattern.compile("(?<prefix>[^.].*?)" + ENDING);

    /** One run's tables are dumped within days, and runs are at least ten days apart. */
    private static final int DAYS_OF_ONE_RUN = 7;

    private final Path place;
    private final Map<String, TableDump> tables;
    private final Optional<String> namedWiki;
    private final Optional<LocalDate> namedDate;

    private DumpSet(
            Path place, Map<String, TableDump> tables, Optional<String> namedWiki, Optional<LocalDate> namedDate) {
        this.place = place;
        this.tables = tables;
        this.namedWiki = namedWiki;
        this.namedDate = namedDate;
        checkAgree(TableDump::database, String::equals, "wikis");
        Stream.of("page", "redirect", needsLinkTargets() ? "linktarget" : "pagelinks")
                .forEach(this::table);
        if (has("categorylinks")
                && !table("categorylinks").has("cl_to")
                && table("categorylinks").has("cl_target_id")) {
            table("linktarget");
        }
    }

    /** Finds the tables in a file or a folder, and throws {@link WikiSourceException} if they are no set. */
    public static DumpSet in(Path place, ObjDoubleConsumer<String> progress) {
        return Files.isRegularFile(place) ? inFile(place, progress) : inFolder(place);
    }

    /** The table of pages is known by its columns, and its name gives the prefix of the others. */
    private static DumpSet inFile(Path file, ObjDoubleConsumer<String> progress) {
        List<TableDump> all = TableDump.allIn(file, progress);
        List<String> pageTables = all.stream()
                .filter(table -> table.name().endsWith("page") && table.has("page_is_redirect"))
                .map(TableDump::name)
                .toList();
        if (pageTables.size() > 1) {
            throw new WikiSourceException(file + " holds several wikis, with the tables "
                    + String.join(", ", pageTables) + ". Dump one wiki's tables alone.");
        }
        String prefix = pageTables.isEmpty() ? "" : pageTables.get(0).replaceFirst("page$", "");
        Map<String, TableDump> tables = new TreeMap<>();
        for (String name : ALL_TABLES) {
            all.stream()
                    .filter(table -> table.name().equals(prefix + name))
                    .forEach(table -> tables.putIfAbsent(name, table));
        }
        return new DumpSet(file, tables, Optional.empty(), Optional.empty());
    }

    private static DumpSet inFolder(Path folder) {
        List<Matcher> names = named(folder, WIKIMEDIA_NAME);
        if (names.isEmpty()) {
            return new DumpSet(folder, tablesOf(folder, withAnyPrefix(folder)), Optional.empty(), Optional.empty());
        }
        Matcher first = names.get(0);
        for (Matcher name : names) {
            if (Objects.equals(name.group("wiki"), first.group("wiki"))
                    && !Objects.equals(name.group("date"), first.group("date"))) {
                throw mixed(folder.resolve(first.group()), folder.resolve(name.group()), "dates");
            }
        }
        return new DumpSet(
                folder,
                tablesOf(folder, names),
                Optional.ofNullable(first.group("wiki")),
                Optional.ofNullable(first.group("date"))
                        .filter(date -> !date.equals("latest"))
                        .map(date -> parsed(date, first.group())));
    }

    /** Extensions have tables whose names end in "page" too, but none has its own "pagelinks". */
    private static List<Matcher> withAnyPrefix(Path folder) {
        List<Matcher> names = named(folder, ANY_NAME);
        if (names.isEmpty()) {
            throw new WikiSourceException(
                    folder + " holds no dumps. Give a folder with files named like enwiki-20261201-page.sql.gz"
                            + " or my_wiki_page.sql, or one SQL file of the whole database.");
        }
        Set<String> prefixes = names.stream()
                .filter(name -> name.group("table").equals("pagelinks"))
                .map(name -> name.group("prefix"))
                .collect(Collectors.toSet());
        return names.stream()
                .filter(name -> prefixes.contains(name.group("prefix")))
                .toList();
    }

    private static List<Matcher> named(Path folder, Pattern pattern) {
        return FileFaults.list(folder).stream()
                .map(file -> pattern.matcher(String.valueOf(file.getFileName())))
                .filter(Matcher::matches)
                .toList();
    }

    private static Map<String, TableDump> tablesOf(Path folder, List<Matcher> names) {
        Map<String, TableDump> tables = new TreeMap<>();
        for (Matcher name : names) {
            if (!name.group("prefix").equals(names.get(0).group("prefix"))) {
                throw mixed(folder.resolve(names.get(0).group()), folder.resolve(name.group()), "wikis");
            }
            tables.computeIfAbsent(name.group("table"), table -> TableDump.onlyIn(folder.resolve(name.group())));
        }
        names.stream().findFirst().ifPresent(name -> addOptional(folder, name.group("prefix"), tables));
        return tables;
    }

    /** Only a file that is named like the others counts, so one of another wiki or date fails no import. */
    private static void addOptional(Path folder, String prefix, Map<String, TableDump> tables) {
        for (String table : OPTIONAL_TABLES) {
            Stream.of(".sql", ".sql.gz")
                    .map(ending -> folder.resolve(prefix + table + ending))
                    .filter(Files::exists)
                    .findFirst()
                    .ifPresent(file -> tables.put(table, TableDump.onlyIn(file)));
        }
    }

    /** Says whether other users may not read the dumps. */
    public boolean isPrivate() {
        return tables.values().stream().map(TableDump::path).anyMatch(FileAccess::isPrivate);
    }

    boolean has(String table) {
        return tables.containsKey(table);
    }

    TableDump table(String name) {
        TableDump table = tables.get(name);
        if (table == null) {
            throw new WikiSourceException(place + " has no dump of the table " + name + ". "
                    + (Files.isDirectory(place)
                            ? "Add the file that ends in " + name + ".sql.gz, of the same wiki and date as the others."
                            : "Give a dump of the whole database, or the folder that has a file for each table."));
        }
        return table;
    }

    /** While a wiki has both columns, the new one may still be NULL. */
    boolean needsLinkTargets() {
        return !table("pagelinks").has("pl_title") && table("pagelinks").has("pl_target_id");
    }

    /** Takes the wiki and the day from the files' names, or else from their comments, once they have been read. */
    WikiVersion version() {
        if (namedDate.isEmpty()) {
            checkAgree(
                    TableDump::completedOn,
                    (a, b) -> Math.abs(a.toEpochDay() - b.toEpochDay()) <= DAYS_OF_ONE_RUN,
                    "dates");
        }
        TableDump pages = table("page");
        return new WikiVersion(
                namedWiki.or(pages::database).orElse(WikiVersion.UNNAMED),
                namedDate.or(pages::completedOn).orElseGet(() -> LocalDate.now(ZoneOffset.UTC)));
    }

    boolean isDated() {
        return namedDate.or(table("page")::completedOn).isPresent();
    }

    private <T> void checkAgree(Function<TableDump, Optional<T>> fact, BiPredicate<T, T> agree, String what) {
        List<TableDump> telling = tables.values().stream()
                .filter(table -> fact.apply(table).isPresent())
                .toList();
        for (TableDump table : telling) {
            if (!agree.test(
                    fact.apply(telling.get(0)).orElseThrow(), fact.apply(table).orElseThrow())) {
                throw mixed(telling.get(0).path(), table.path(), what);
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
