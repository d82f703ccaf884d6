package io.github.wikigame.it;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.question.Banned;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Source;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.SnapshotUpdater;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.xml.XmlImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Crawls and updates a real MediaWiki, which is edited through its own API. Its pages are model-written. */
@Timeout(600)
class UpdateIT {
    private static final int TITLES = 24;
    private static final List<String> INCLUDED = List.of("Template:Inner", "Help:Trees", "Included article");

    private final Random random = new Random(Long.getLong("seed", 1));
    private final Set<String> done = new TreeSet<>();
    private final List<String> kindsLeft = new ArrayList<>();

    @TempDir
    Path folder;

    private LocalWiki wiki;
    private WikiEditor editor;

    @Test
    void afterARandomHistoryEverySnapshotEqualsTheTablesWheneverAndHoweverItWasCrawled() throws Exception {
        start();
        editor.edit("Template:Outer", "{{Inner}}");
        // Dumps without any marked page would refuse the rule that facts() asks about.
        editor.edit("Fork", "It may refer to [[Category:Boxed]]");
        IntStream.range(0, TITLES - 4).forEach(i -> editor.edit(title(i), text()));
        wiki.maintain("runJobs.php");
        WikiDataSource api = wiki.api().retries(0, Duration.ofMillis(1)).build();
        WikiDataSource prose = wiki.api().prose().build();
        try (HikariDataSource pool = Databases.pool(wiki.jdbcUrl(false))) {
            WikiDataSource database = JdbcWikiDataSource.of(pool);
            List<WikiDataSource> sources = List.of(api, database);
            Path byProse = crawl(prose, "prose");
            Path lasting = folder.resolve("dumps");
            SnapshotImporter.to(lasting).importDumps(wiki.dump(true));

            for (int round = 0; round < 6; round++) {
                // Each round leaves the jobs of one kind of included page waiting, from well before the crawls.
                editor.edit(INCLUDED.get(round % 3), link() + link() + link());
                editor.pass(300);
                Map<Path, WikiDataSource> updaters = new TreeMap<>(Map.of(lasting, sources.get(random.nextInt(2))));
                for (int crawler = 0; crawler < 2; crawler++) {
                    changeAtRandom(1 + random.nextInt(5));
                    Path file = crawl(sources.get(crawler), crawler + " then 0");
                    updaters.put(file, api);
                    updaters.put(Files.copy(file, folder.resolve(crawler + " then 1"), REPLACE_EXISTING), database);
                }
                changeAtRandom(random.nextInt(4));
                for (Path file : updaters.keySet()) {
                    if (random.nextInt(3) == 0) {
                        update(file, sources.get(random.nextInt(2)));
                    }
                }
                editor.pass(1 + random.nextInt(200));
                wiki.maintain("runJobs.php");

                Path tables = folder.resolve("tables");
                SnapshotImporter.to(tables).importDumps(wiki.dump(false));
                for (Path file : updaters.keySet()) {
                    update(file, updaters.get(file));
                    assertThat(facts(file)).as("round %d, %s", round, file).hasSameElementsAs(facts(tables));
                }
                update(byProse, api);
                assertThat(facts(byProse)).as("round %d", round).hasSameElementsAs(facts(crawl(prose, "fresh")));
                if (!facts(byProse).equals(facts(tables))) {
                    done.add("a link outside the prose");
                }
            }
            Path byApi = folder.resolve("0 then 0");
            assertThat(done)
                    .containsExactly(
                            "a link outside the prose", "delete", "edit", "move", "redirect", "template", "undelete");
            assertThat(facts(byApi))
                    .anyMatch(fact -> fact.startsWith("disambiguation"))
                    .anyMatch(fact -> fact.startsWith("category"));

            // Once the watch on the included pages has ended, an update reads only the changes and the last edits.
            editor.pass(8 * 24 * 3600);
            update(byApi, api);
            byte[] before = Files.readAllBytes(byApi);
            assertThat(wiki.requestsOf(SnapshotUpdater.of(byApi, api)::update)).isBetween(1L, 2L);
            assertThat(byApi).hasBinaryContent(before);
        }
    }

    @Test
    void aDatabaseGivesTheLinksThatAJobTakesFromAPageCachedBeforeTheLastUpdate() throws Exception {
        start();

        editor.edit("User", "{{Inner}}");
        editor.edit("Late", "");
        wiki.maintain("runJobs.php");
        try (HikariDataSource pool = Databases.pool(wiki.jdbcUrl(false))) {
            WikiDataSource database = JdbcWikiDataSource.of(pool);
            Path file = crawl(database, "database");
            SnapshotUpdater updater = SnapshotUpdater.of(file, database);
            editor.pass(300);
            editor.edit("Template:Inner", "[[Late]]");
            // The job that marks the page for a new rendering would take the real time, and not the wiki's.
            // The mark must be no older than the edit's jobs, which may be queued in the next second.
            wiki.execute("""
                    UPDATE page u, page t
                    SET u.page_touched = DATE_FORMAT(CAST(t.page_touched AS DATETIME) + INTERVAL 30 SECOND, '%Y%m%d%H%i%s')
                    WHERE u.page_title = 'User' AND t.page_title = 'Inner'""");
            editor.pass(60);
            editor.send("parse", "page", "User");
            editor.pass(300);
            editor.edit("Other", "");
            updater.update();
            assertThat(links(file)).doesNotContain("User > Late");
            editor.pass(300);

            wiki.maintain("runJobs.php");

            assertThat(wiki.count("page u, page o WHERE u.page_title = 'User' AND o.page_title = 'Other'"
                            + " AND GREATEST(u.page_links_updated, u.page_touched) < o.page_touched"))
                    .as("the job has left no sign on the page")
                    .isOne();
            assertThat(updater.update().changedArticles()).containsExactly("User");
        }
    }

    @Test
    void catchesUpWithoutRecentChangesOnDraftsMergesAndSilentEdits() throws Exception {
        start();
        editor.edit("Old", "[[Kept]]");
        editor.edit("Kept", "[[Moved in]] [[Old]] [[Silent]]");
        editor.edit("Draft:Moved in", "[[Kept]]");
        Path dump = folder.resolve("wiki.xml");
        wiki.maintain("dumpBackup.php", "--current", "--output=file:" + dump);
        Path file = folder.resolve("from-xml");
        XmlImporter.to(file).importDump(dump);
        assertThat(editor.send("move", "from", "Draft:Moved in", "to", "Moved in", "noredirect", "1"))
                .isTrue();
        wiki.execute(
                "UPDATE revision JOIN page ON page_id = rev_page SET rev_timestamp = '20200101000000' WHERE page_title = 'Old'");
        assertThat(editor.send("mergehistory", "from", "Old", "to", "Kept")).isTrue();
        wiki.edit("Silent", "[[Old]]");
        wiki.execute("DELETE FROM recentchanges");

        SnapshotUpdater.Report report =
                SnapshotUpdater.of(file, wiki.api().build()).update();

        assertThat(report.addedArticles()).containsExactly("Moved in", "Silent");
        assertThat(report.removedArticles()).containsExactly("Old");
        assertThat(links(file))
                .isEqualTo(links(crawl(wiki.api().prose().build(), "fresh")))
                .contains("Silent > Kept");
    }

    @Test
    void aCrawlTakesFewRequestsResumesAndEveryDatabaseGivesTheSame() throws Exception {
        wiki = new LocalWiki(TestWiki.awkward().withRandomPages(4000, 25, 1));
        editor = new WikiEditor(wiki);
        long rows = wiki.count("pagelinks");
        WikiDataSource api = wiki.api().retries(0, Duration.ofMillis(1)).build();
        Path tables = folder.resolve("tables");
        SnapshotImporter.to(tables).importDumps(wiki.dump(true));

        long whole = wiki.requestsOf(() -> crawl(api, "api"));
        editor.failAt(150);
        assertThatThrownBy(() -> crawl(api, "resumed")).isInstanceOf(WikiSourceException.class);
        long rest = wiki.requestsOf(() -> crawl(api, "resumed"));

        System.out.printf("A crawl of %d link rows: %d requests%n", rows, whole);
        assertThat(whole).isLessThanOrEqualTo(250 * rows / 100_000);
        assertThat(rest).isLessThan(whole / 2);
        assertThat(links(folder.resolve("api")))
                .isEqualTo(links(folder.resolve("resumed")))
                .isEqualTo(links(tables));
        editor.failAt(20);
        assertThatThrownBy(() -> crawl(api, "database")).isInstanceOf(WikiSourceException.class);

        for (String url : List.of(wiki.jdbcUrl(true), Databases.sqlite(wiki, false), Databases.postgres(wiki, true))) {
            try (HikariDataSource pool = Databases.pool(url)) {
                assertThat(links(crawl(JdbcWikiDataSource.of(pool), "database")))
                        .isEqualTo(links(tables));
            }
        }
    }

    @Test
    void textsThatOverfillAReplyAreAllReadAndRedirectsTakeNoPlaceInOne() throws Exception {
        Map<String, String> texts = new TreeMap<>();
        IntStream.range(0, 7).forEach(i -> texts.put("Long " + i, longText("Long " + (i + 1))));
        IntStream.range(0, 150).forEach(i -> texts.put("P" + i, i % 3 == 0 ? "[[Long 0]]" : "#REDIRECT [[Long 0]]"));
        wiki = LocalWiki.ofTexts(texts);
        editor = new WikiEditor(wiki);
        editor.pass(8 * 24 * 3600);
        WikiDataSource prose = wiki.api().prose().build();
        List<String> path = IntStream.range(0, 7).mapToObj(i -> "Long " + i).toList();

        assertThat(wiki.requestsOf(() -> crawl(prose, "prose")))
                .as("a survey, three replies of texts, the last week's changes, and catching up")
                .isLessThanOrEqualTo(6);
        Path file = folder.resolve("prose");
        assertThat(links(file)).contains("Long 0 > Long 1", "Long 5 > Long 6", "P147 > Long 0");

        path.forEach(title -> editor.edit(title, longText("P0")));
        assertThat(SnapshotUpdater.of(file, prose).update().changedArticles()).isEqualTo(path);
        assertThat(links(file)).contains("Long 0 > P0", "Long 6 > P0").doesNotContain("Long 5 > Long 6");

        // Two texts fit, and leave no room for the site information, which a new source asks for with them.
        wiki.configure("$wgAPIMaxResultSize = 3001500;");
        List<Link> clicks = path.stream().map(title -> new Link(title, "P0")).toList();
        Source fresh = (Source) wiki.api().prose().build();
        Question.Explain explain = new Question.Explain(new Question.Confirm(clicks));
        assertThat(fresh.useNow(session -> session.ask(explain, Call.blocking()).join())
                        .byLink())
                .containsOnlyKeys(clicks);
        wiki.configure("$wgAPIMaxResultSize = 1501000;");
        assertThat(wiki.api().prose().build().getLinksByTitle("Long 6")).containsExactly("P0");
    }

    @Test
    void aPageThatJoinsABatchHalfwayKeepsAllItsLinks() throws Exception {
        TestWiki pages = new TestWiki();
        // Ids fall as titles rise, so the page that joins the first batch is one whose turn has passed.
        IntStream.range(0, 520).map(i -> 1519 - i).forEach(i -> pages.page("P" + i));
        IntStream.range(1000, 1520).forEach(i -> pages.link("P" + i, "P1001").link("P" + i, "P1002"));
        wiki = new LocalWiki(pages);
        wiki.configure("""
                if ( isset( $_GET['plcontinue'] ) ) {
                  $wgExtensionFunctions[] = fn () => wfGetDB( DB_PRIMARY )->delete( 'page', [ 'page_title' => 'P1100' ] );
                }
                """);

        assertThat(links(crawl(wiki.api().build(), "api"))).contains("P1500 > P1001", "P1500 > P1002");
    }

    private void start() throws IOException {
        wiki = LocalWiki.ofTexts(Map.of("Template:Inner", "[[P0]]"));
        editor = new WikiEditor(wiki);
    }

    /** The wiki parses a comment quickly. */
    private static String longText(String target) {
        return "[[" + target + "]]<!--" + "x".repeat(1_500_000) + "-->";
    }

    private Path crawl(WikiDataSource source, String name) {
        SnapshotImporter.to(folder.resolve(name)).importWiki(source);
        return folder.resolve(name);
    }

    /** Lets one attempt fail at a random request, and then goes on under a budget. */
    private void update(Path file, WikiDataSource source) throws IOException {
        byte[] before = Files.readAllBytes(file);
        editor.failAt(1 + random.nextInt(5));
        try {
            SnapshotUpdater.of(file, source).update();
        } catch (WikiSourceException e) {
            assertThat(file).hasBinaryContent(before);
        }
        editor.failAt(0);
        SnapshotUpdater updater = SnapshotUpdater.of(file, source).withRequestBudget(6 + random.nextInt(20));
        assertThat(IntStream.range(0, 100).anyMatch(i -> updater.update().isCurrent()))
                .isTrue();
    }

    private void changeAtRandom(int changes) throws IOException {
        for (int change = 0; change < changes; change++) {
            changeAtRandom();
            editor.pass(random.nextInt(3) == 0 ? random.nextInt(120) : 0);
        }
    }

    private void changeAtRandom() {
        String title = anyTitle();
        // Kinds are drawn without putting back, so that a short history has them all.
        if (kindsLeft.isEmpty()) {
            kindsLeft.addAll(List.of("edit", "edit", "move", "move", "delete", "undelete", "redirect", "template"));
        }
        String kind = kindsLeft.remove(random.nextInt(kindsLeft.size()));
        boolean worked = switch (kind) {
            case "edit" -> editor.edit(title, text());
            case "move" ->
                // Most titles are taken, so one attempt would rarely move anything.
                IntStream.range(0, 10)
                        .anyMatch(attempt -> editor.send(
                                kind,
                                "from",
                                title,
                                "to",
                                anyTitle(),
                                random.nextBoolean() ? "noredirect" : "reason",
                                "1"));
            case "redirect" -> editor.edit(title, "#REDIRECT [[" + anyTitle() + "]]");
            case "template" ->
                editor.edit(
                        INCLUDED.get(random.nextInt(3)),
                        link() + link() + (random.nextBoolean() ? "[[Category:Boxed]]" : ""));
            case "delete" -> editor.send(kind, "title", title);
            default -> IntStream.range(0, TITLES).anyMatch(i -> editor.send(kind, "title", title(i)));
        };
        if (worked) {
            done.add(kind);
        }
    }

    private String text() {
        return link()
                + link()
                + link()
                + List.of(
                                "{{Outer}}",
                                "{{Help:Trees}}",
                                "{{:Included article}}",
                                "[[Category:Boxed]]",
                                "It may refer to")
                        .get(random.nextInt(5));
    }

    private String link() {
        return "[[" + anyTitle() + "]] ";
    }

    private String anyTitle() {
        return (random.nextInt(6) == 0 ? "Draft:" : "") + title(random.nextInt(TITLES));
    }

    private static String title(int number) {
        return List.of("P", "Q & \"R\" ", "Ёж + ").get(number % 3) + number;
    }

    private static Set<String> links(Path file) {
        Set<String> links = new TreeSet<>();
        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            snapshot.forEachLink((from, to) -> links.add(from + " > " + to));
            snapshot.suggest("", 100_000)
                    .forEach(name ->
                            links.add(name + " = " + snapshot.article(name).title()));
        }
        return links;
    }

    private static Set<String> facts(Path file) {
        Set<String> facts = links(file);
        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            Map.of(
                            "category ",
                            Rules.none().avoidingCategory("Boxed"),
                            "disambiguation ",
                            Rules.none().avoidingDisambiguation())
                    .forEach((kind, rules) -> {
                        Question.Bans question = new Question.Bans(rules);
                        Banned banned = ((Source) snapshot)
                                .useNow(session ->
                                        session.ask(question, Call.blocking()).join());
                        snapshot.articles()
                                .map(WikiSnapshot.Article::title)
                                .filter(banned.bans())
                                .forEach(title -> facts.add(kind + title));
                    });
        }
        return facts;
    }
}
