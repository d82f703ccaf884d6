package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.crawl.CrawlQuestion;
import io.github.wikigame.internal.crawl.Crawlable;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.WikiPage;
import io.github.wikigame.internal.question.Banned;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Search;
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
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Crawls and updates a real MediaWiki, which is edited through its own API. Its pages are model-written. */
@Timeout(600)
class UpdateIT {
    private static final int TITLES = 24;

    private final Random random = new Random(1);
    private final Set<String> done = new TreeSet<>();

    @TempDir
    Path folder;

    private LocalWiki wiki;
    private WikiEditor editor;

    @Test
    void afterEachRoundOfChangesEverySnapshotEqualsAFreshCrawlAndTheTables() throws Exception {
        start();
        editor.edit("Template:Outer", "{{Inner}}");
        IntStream.range(0, TITLES - 4).forEach(i -> editor.edit(title(i), text()));
        WikiDataSource recorded = wiki.api().retries(0, Duration.ofMillis(1)).build();
        WikiDataSource prose =
                wiki.api().retries(0, Duration.ofMillis(1)).prose().build();
        try (HikariDataSource pool = Databases.pool(wiki.jdbcUrl(false))) {
            WikiDataSource database = JdbcWikiDataSource.of(pool);
            Path byApi = crawl(recorded, "api");
            Path byProse = crawl(prose, "prose");
            Path byDatabase = crawl(database, "database");
            Path fromDumps = folder.resolve("dumps");
            SnapshotImporter.to(fromDumps).importDumps(wiki.dump(true));

            for (int round = 0; round < 8; round++) {
                for (int change = 0; change < 12; change++) {
                    changeAtRandom();
                }
                // Once before the links from templates have arrived, and once after.
                update(byApi, recorded);
                assertThat(facts(byApi)).as("round %d, early", round).isEqualTo(facts(crawl(database, "fresh")));
                wiki.maintain("runJobs.php");
                update(byApi, recorded);
                update(byProse, recorded);
                update(fromDumps, recorded);
                SnapshotUpdater.of(byDatabase, database).update();

                Path tables = folder.resolve("tables");
                SnapshotImporter.to(tables).importDumps(wiki.dump(false));
                assertThat(List.of(byApi, fromDumps, byDatabase, crawl(recorded, "fresh")))
                        .as("round %d", round)
                        .allSatisfy(
                                file -> assertThat(facts(file)).as("%s", file).hasSameElementsAs(facts(tables)));
                assertThat(facts(byProse)).as("round %d", round).hasSameElementsAs(facts(crawl(prose, "fresh")));
                if (!facts(byProse).equals(facts(tables))) {
                    done.add("a link outside the prose");
                }
            }
            assertThat(done)
                    .containsExactly(
                            "a link outside the prose", "delete", "edit", "move", "redirect", "template", "undelete");
            assertThat(facts(byApi))
                    .anyMatch(fact -> fact.startsWith("disambiguation"))
                    .anyMatch(fact -> fact.startsWith("category"));

            byte[] before = Files.readAllBytes(byApi);
            assertThat(wiki.requestsOf(SnapshotUpdater.of(byApi, recorded)::update))
                    .isLessThanOrEqualTo(2);
            assertThat(byApi).hasBinaryContent(before);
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
        assertThat(articlesFrom("0:P", api))
                .as("a cursor of release 1.1.0")
                .isNotEmpty()
                .allMatch(title -> title.compareTo("P") >= 0);
        for (String url : List.of(wiki.jdbcUrl(true), Databases.sqlite(wiki, false), Databases.postgres(wiki, true))) {
            try (HikariDataSource pool = Databases.pool(url)) {
                assertThat(links(crawl(JdbcWikiDataSource.of(pool), "database")))
                        .isEqualTo(links(tables));
            }
        }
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

    private static Stream<String> articlesFrom(String cursor, WikiDataSource source) {
        Scope scope = new Scope(Map.of(0, ""), false, false, false);
        return Crawlable.of(source)
                .ask(new CrawlQuestion.ListPages(CrawlQuestion.Listing.ALL, List.of(), scope, cursor), Call.blocking())
                .join()
                .pages()
                .stream()
                .map(WikiPage::title);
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
        SnapshotUpdater updater = SnapshotUpdater.of(file, source).withRequestBudget(5 + random.nextInt(20));
        assertThat(IntStream.range(0, 100).anyMatch(i -> updater.update().isCurrent()))
                .isTrue();
    }

    private void changeAtRandom() {
        String title = anyTitle();
        String kind = List.of("edit", "edit", "edit", "move", "move", "delete", "undelete", "redirect", "template")
                .get(random.nextInt(9));
        boolean worked = switch (kind) {
            case "edit" -> editor.edit(title, text());
            case "move" ->
                editor.send(kind, "from", title, "to", anyTitle(), random.nextBoolean() ? "noredirect" : "reason", "1");
            case "redirect" -> editor.edit(title, "#REDIRECT [[" + anyTitle() + "]]");
            case "template" ->
                editor.edit("Template:Inner", link() + link() + (random.nextBoolean() ? "[[Category:Boxed]]" : ""));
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
                + List.of("{{Outer}}", "{{Outer}}", "[[Category:Boxed]]", "It may refer to", "")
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
                        Question.Bans question = new Question.Bans(new Search.Ban(rules, false));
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
