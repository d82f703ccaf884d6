package io.github.wikigame.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Limit;
import io.github.wikigame.Provenance;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.xml.XmlImporter;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Checks prose links against MediaWiki's own parser. The wiki first records links under tools/prose-oracle.php, which gives
 * the right answers, and then as any wiki does. Its pages are model-written.
 */
@Timeout(300)
class ProseOracleIT {
    private static final int PAGES = 200;
    private static final String HIDING_TAGS =
            "nowiki pre ref references gallery math chem ce syntaxhighlight source score timeline hiero imagemap"
                    + " inputbox categorytree templatedata templatestyles indicator mapframe maplink graph charinsert langconvert";
    private static final List<String> FORMS = List.of(
            "[[a]] [[b|label]] [[ :c #section]] [[D|two\nlines]] [[e]]s [[Red link]] [[#Here]]",
            "[[A<!-- -->B]] [[C%23D]] [[E|{{Box|label}}]]",
            "[[A|]] [[[B]]] [[C{{Box}}]] [[D{{!}}b]] [[A<nowiki/>B]] [[E]]",
            "[[A|x [[B]] y]] [[File:X.png|thumb|In [[C]]]] [[Image:X.png|thumb|[[D]]]]",
            "{{Box|[[A]]|{{Box|[[B]]}}}} {{{1|[[C]]}}} {{Navigation}} [[D]]",
            "{{Box|[[A}} [[B]]",
            "{{Box [[A]]",
            "{{Box|\n== }} ==\n[[A]]}} [[B]]",
            "<ref name=a/>[[A]]<REF>[[B]]</ref >[[C]]<ref>[[D]]",
            "<ref>[[A]]<ref>[[B]]</ref>[[C]]</ref>",
            "<noinclude>[[A]]</noinclude><onlyinclude>[[B]]</onlyinclude><includeonly>[[C]]</includeonly>[[D]]<includeonly>[[E]]",
            "<poem>[[A]]</poem><code>[[B]]</code><span style=\"display:none\">[[C]]</span><!-- [[D]] --><!-- [[E]]",
            "== [[A]] ==\n* [[B]]\n{|\n| [[C]] || [[D|d]]\n|}",
            "[[Q&amp;A]] [[caf&eacute;]] [[C+%2B]] [[Two__words]] [[A&lt;]] [[&#x42;]]",
            "[[Two&nbsp;words]] [[Cafe&#x301;]] [[\u200EA]] [[яблоко]]",
            "[[Category:Things]] [[:Category:Things]] [[help:contents]] [[Special:Random]] [[wikipedia:A]] [[mw:B]] [[Talk:C]] [[D]]",
            "[[Project:About]] [[https://example.org A]] [[B]]",
            "[[To A]] [[To to B]] [[To nowhere]] [[Help:To C]] [[To help]] [[To section]] [[Loop]]",
            List.of(HIDING_TAGS.split(" ", -1)).stream()
                            .map(tag -> "<" + tag + ">[[A]]</" + tag + ">")
                            .collect(joining())
                    + "[[B]]");

    private static final Map<String, String> TEXTS = new LinkedHashMap<>();
    private static final List<String> ARTICLES = new ArrayList<>();
    private static final TestWiki ORACLE = new TestWiki();
    private static final Map<String, List<String>> IN_MORE_NAMESPACES = new HashMap<>();
    private static final Set<Integer> MORE_NAMESPACES = Set.of(0, 4, 12, 14);

    private static LocalWiki wiki;
    private static HttpWikiDataSource prose;

    @BeforeAll
    @Timeout(900)
    static void load() throws IOException {
        writePages();
        wiki = LocalWiki.ofTexts(TEXTS);
        wiki.configure("require '" + Machine.TOOLS.resolve("prose-oracle.php") + "';");
        wiki.maintain("refreshLinks.php");
        WikiDataSource recorded = wiki.api().build();
        WikiDataSource wider = wiki.api().namespaces(MORE_NAMESPACES).build();
        for (String article : ARTICLES) {
            ORACLE.page(article);
            recorded.getLinksByTitle(article).forEach(target -> ORACLE.link(article, target));
            if (article.startsWith("Form")) {
                IN_MORE_NAMESPACES.put(article, wider.getLinksByTitle(article));
            }
        }
        wiki.configure("");
        wiki.maintain("refreshLinks.php");
        prose = wiki.api().prose().build();
    }

    @Test
    void theOracleLeavesOutWhatTheWikiRecordsFromTemplates() {
        assertThat(ORACLE.clicksFrom("Form 4")).containsExactly("D");
        assertThat(wiki.api().build().getLinksByTitle("Form 4")).contains("A", "D", "Page 0");
    }

    @Test
    void linksAndBacklinksAgreeWithTheOracle() {
        SoftAssertions each = new SoftAssertions();
        for (String article : ARTICLES.subList(0, ARTICLES.indexOf("Page 20"))) {
            each.assertThat(prose.getLinksByTitle(article))
                    .as(TEXTS.get(article))
                    .containsExactlyInAnyOrderElementsOf(ORACLE.clicksFrom(article));
            each.assertThat(prose.getBacklinksByTitle(article))
                    .as(article)
                    .containsExactlyInAnyOrderElementsOf(ARTICLES.stream()
                            .filter(page -> ORACLE.clicksFrom(page).contains(article))
                            .toList());
        }
        each.assertAll();
    }

    @Test
    void anImportOfTheWikisDumpAgreesWithTheOracle(@TempDir Path folder) throws IOException {
        Path dump = folder.resolve("wiki.xml");
        wiki.maintain("dumpBackup.php", "--full", "--output=file:" + dump);
        XmlImporter.to(folder.resolve("out")).importDump(dump);

        try (WikiSnapshot snapshot = WikiSnapshot.open(folder.resolve("out"))) {
            assertThat(ARTICLES)
                    .allSatisfy(article -> assertThat(snapshot.getLinksByTitle(article))
                            .as(TEXTS.get(article))
                            .containsExactlyInAnyOrderElementsOf(ORACLE.clicksFrom(article).stream()
                                    .filter(target -> !target.equals(article))
                                    .toList()));
        }
    }

    @Test
    void anExportOfSomePagesImportsAndIsConfirmedByProseAlone(@TempDir Path folder) throws IOException {
        URI export = URI.create("http://127.0.0.1:" + wiki.port
                + "/api.php?action=query&export=1&exportnowrap=1&titles=Form_4%7CA%7CD");
        try (InputStream in = export.toURL().openStream()) {
            Files.copy(in, folder.resolve("export.xml"));
        }
        XmlImporter.to(folder.resolve("out")).importDump(folder.resolve("export.xml"));

        try (WikiSnapshot snapshot = WikiSnapshot.open(folder.resolve("out"))) {
            assertThat(snapshot.getLinksByTitle("Form 4")).containsExactly("D");
            GameResult confirmed =
                    WikiGames.builder(snapshot).confirmWith(prose).build().solve(GameRequest.of("Form 4", "D"));
            assertThat(confirmed.provenance().freshness()).isEqualTo(Provenance.Freshness.CONFIRMED);
            assertThatThrownBy(() -> WikiGames.builder(snapshot)
                            .confirmWith(wiki.api().build())
                            .build())
                    .hasMessageContaining("prose links");
        }
    }

    /** The documented limit: the wiki lists no backlink for brackets that it does not show as a link. */
    @Test
    void aLinkWhoseLabelIsAnEmptyTemplateIsFoundOnlyGoingForward() {
        assertThat(prose.getLinksByTitle("Empty label"))
                .containsExactlyElementsOf(ORACLE.clicksFrom("Empty label"))
                .containsExactly("Unshown");
        assertThat(prose.getBacklinksByTitle("Unshown")).isEmpty();
    }

    @Test
    void linksToOtherNamespacesAgreeWithTheOracle() {
        WikiDataSource wider = wiki.api().namespaces(MORE_NAMESPACES).prose().build();

        IN_MORE_NAMESPACES.forEach((article, links) -> assertThat(wider.getLinksByTitle(article))
                .as(TEXTS.get(article))
                .containsExactlyInAnyOrderElementsOf(links));
    }

    @Test
    void gamesEqualAPlainSearchOverTheOracle() throws IOException {
        List<GameRequest> games = games(20);
        WikiGame recorded = WikiGames.twoWay(wiki.api().build());
        List<GameResult> results = new ArrayList<>();

        long proseRequests = wiki.requestsOf(
                () -> games.forEach(game -> results.add(WikiGames.twoWay(prose).solve(game))));
        long recordedRequests = wiki.requestsOf(() -> games.forEach(recorded::solve));

        IntStream.range(0, games.size()).forEach(i -> assertShortest(games.get(i), results.get(i), Set.of()));
        assertThat(results.stream()
                        .mapToLong(result -> result.cost().sourceCalls())
                        .sum())
                .isGreaterThanOrEqualTo(proseRequests);
        System.out.printf(
                "%d games on %d articles: %d requests by prose links, %d by recorded links%n",
                games.size(), PAGES, proseRequests, recordedRequests);
    }

    @Test
    void allPathsBansAndOneWayGamesEqualAPlainSearch() {
        for (GameRequest game : games(4)) {
            assertShortest(game, WikiGames.oneWay(prose).solve(game), Set.of());
            GameResult.Found found = (GameResult.Found) WikiGames.twoWay(prose).solve(game);
            Set<String> banned = Set.copyOf(found.path().subList(1, found.clicks()));
            assertShortest(
                    game,
                    WikiGames.twoWay(prose).solve(game.withRules(Rules.none().avoiding(banned))),
                    banned);
            ORACLE.solve(game.start(), game.end(), Set.of()).assertCountedBy(WikiGames.twoWay(prose), ORACLE);
        }
    }

    @Test
    void theRefereeAllowsOnlyProseLinks() {
        Referee referee = Referee.of(WikiGames.twoWay(prose));

        assertThat(referee.check(List.of("Form 4", "D")).isLegal()).isTrue();
        assertThat(referee.check(List.of("Form 17", "A")).isLegal()).isTrue();
        assertThat(referee.check(List.of("Form 17", "B")).isLegal()).isFalse();
        assertThat(referee.check(List.of("Form 4", "A")).isLegal()).isFalse();
    }

    @Test
    void theCacheAndTheCallBudgetSpareRequests() throws IOException {
        GameRequest game = games(1).get(0);
        try (WikiRepository cached = WikiGames.repository(prose).build()) {
            WikiGames.twoWay(cached).solve(game);
            assertThat(wiki.requestsOf(() -> WikiGames.twoWay(cached).solve(game)))
                    .isZero();
        }
        assertThat(wiki.requestsOf(() -> assertThat(WikiGames.twoWay(prose).solve(game.withCallBudget(1)))
                        .isInstanceOfSatisfying(
                                GameResult.Stopped.class,
                                stop -> assertThat(stop.limit()).isEqualTo(Limit.CALLS))))
                .isOne();
    }

    @Test
    void textsThatOverflowAReplyAreAskedForAgain() throws IOException {
        List<String> whole = prose.getBacklinksByTitle("Page 0");
        long usual = wiki.requestsOf(() -> prose.getBacklinksByTitle("Page 0"));
        wiki.configure("$wgAPIMaxResultSize = 20000;");
        try {
            assertThat(wiki.requestsOf(() ->
                            assertThat(prose.getBacklinksByTitle("Page 0")).containsExactlyInAnyOrderElementsOf(whole)))
                    .isGreaterThan(usual);
        } finally {
            wiki.configure("");
        }
    }

    @Test
    void aSnapshotOfRecordedLinksIsNotConfirmedByProse() {
        WikiDataSource snapshot = wiki.snapshot(false);

        assertThatThrownBy(() -> WikiGames.builder(snapshot).confirmWith(prose).build())
                .hasMessageContaining("prose links");
    }

    private static void assertShortest(GameRequest game, GameResult result, Set<String> banned) {
        String answer = ORACLE.solve(game.start(), game.end(), banned).answer();
        if (result instanceof GameResult.Found found) {
            assertThat(found.clicks()).as("%s", game).hasToString(answer);
            ORACLE.assertClickable(found.path());
        } else {
            assertThat(result).isInstanceOf(GameResult.NoPath.class);
            assertThat(answer).as("%s", game).isEqualTo("no-path");
        }
    }

    private static List<GameRequest> games(int count) {
        Random random = new Random(2);
        return IntStream.range(0, count)
                .mapToObj(i -> GameRequest.of("Page " + random.nextInt(PAGES), "Page " + random.nextInt(PAGES)))
                .toList();
    }

    /** Each numbered page has five links in its prose and ten outside it. One link in ten goes through a redirect. */
    private static void writePages() {
        List.of("A", "B", "C", "D", "E", "AB", "Q&A", "Café", "C++", "Two words", "Яблоко")
                .forEach(title -> TEXTS.put(title, "An article."));
        IntStream.range(0, FORMS.size()).forEach(i -> TEXTS.put("Form " + i, FORMS.get(i)));
        Random random = new Random(1);
        for (int page = 0; page < PAGES; page++) {
            TEXTS.put(
                    "Page " + page,
                    "{{Box|" + links(random, 5) + "}}\n" + "Some words. ".repeat(50) + links(random, 5)
                            + "{{Navigation}}");
        }
        TEXTS.put("Empty label", "[[Unshown|{{Box}}]]");
        TEXTS.put("Unshown", "An article.");
        ARTICLES.addAll(TEXTS.keySet());
        for (int page = 0; page < PAGES; page += 10) {
            TEXTS.put("Alias " + page, "#REDIRECT [[Page " + page + "]]");
        }
        Map.of(
                        "To A",
                        "A",
                        "To B",
                        "B",
                        "To to B",
                        "To B",
                        "To nowhere",
                        "Nowhere",
                        "Help:To C",
                        "C",
                        "To help",
                        "Help:Contents",
                        "To section",
                        "E#Part",
                        "Loop",
                        "Loop")
                .forEach((title, target) -> TEXTS.put(title, "#REDIRECT [[" + target + "]]"));
        List.of("Help:Contents", "Category:Things", "Wikipedia:About", "Talk:C")
                .forEach(title -> TEXTS.put(title, "No article."));
        TEXTS.put("Template:Box", "{{{1|}}}");
        TEXTS.put("Template:Navigation", "[[Page 0]] [[Page 1]] [[Page 2]] [[Page 3]] [[Page 4]]");
    }

    private static String links(Random random, int count) {
        return random.ints(count, 0, PAGES)
                .mapToObj(page -> (page % 10 == 0 ? "[[alias " : "[[page ") + page + "]]")
                .collect(joining(", "));
    }
}
