package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import io.github.wikigame.testkit.TestWiki;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Plays under each rule on each real source, and compares with a plain search over the graph without the banned pages. */
class RulesIT {
    private static final String MARKING = """
            $wgHooks['ParserFirstCallInit'][] = function ( $parser ) {
                $parser->setHook( 'disambiguation', function ( $text, $attributes, $parser ) {
                    $parser->getOutput()->setPageProperty( 'disambiguation', '' );
                    return '';
                } );
            };
            """;

    /** Three replies' worth of members, with the two that matter to games last. And a name with a small letter. */
    private static final String ROWS = """
            INSERT categorylinks (cl_from, cl_to, cl_sortkey, cl_timestamp)
              SELECT page_id, 'Many', page_title, NOW() FROM page WHERE page_title LIKE 'Filler%' OR page_title IN ('P8', 'P9');
            INSERT page_props SELECT page_id, 'disambiguation', '', NULL FROM page WHERE page_title LIKE 'Filler%';
            INSERT categorylinks (cl_from, cl_to, cl_timestamp) SELECT page_id, 'verbs', NOW() FROM page WHERE page_title = 'P7';
            """;

    /** The last two are in one order as Java strings, and in the other as UTF-8. */
    private static final List<String> PAGES = Stream.concat(
                    IntStream.range(0, 14).mapToObj(i -> "P" + i), Stream.of("Otter", "Mercury", "𠮷", "Ａ"))
            .toList();

    private static final List<String> FILLERS =
            IntStream.range(0, 1000).mapToObj(i -> "Filler " + i).toList();
    private static final Map<String, Set<String>> CLICKS = new TreeMap<>();
    private static final Map<RealSource, WikiDataSource> SOURCES = new EnumMap<>(RealSource.class);
    private static LocalWiki server;

    @BeforeAll
    static void writeTheWiki() throws Exception {
        Random random = new Random(14);
        TestWiki wiki = new TestWiki();
        Map<String, String> texts = new TreeMap<>(Map.of(
                "Otter", "[[Category:Río animals]] [[Category:Film: A sequel]]",
                "Mercury", "<disambiguation/> [[Category:Río animals]]"));
        for (String page : PAGES) {
            wiki.redirect("To " + page, page);
            CLICKS.put(page, new HashSet<>());
            for (int i = 0; i < 4; i++) {
                String to = PAGES.get(random.nextInt(PAGES.size()));
                String name = to.equals(page) || random.nextBoolean() ? "To " + to : to;
                CLICKS.get(page).add(to);
                if (texts.computeIfPresent(page, (title, text) -> text + " [[" + name + "]]") == null) {
                    wiki.link(page, name);
                }
            }
        }
        FILLERS.forEach(filler -> wiki.link(filler, "Nowhere"));
        wiki.link("Loop", "To Loop")
                .redirect("To Loop", "Loop")
                .link("Loop", "End")
                .link("End", "Nowhere")
                .redirect("To End", "End");
        server = new LocalWiki(wiki, "case-sensitive");
        server.configure(MARKING + "$wgNamespaceAliases['Kategorie'] = NS_CATEGORY;");
        texts.put("Beast", "#REDIRECT [[P1]]\n[[Category:Río animals]] <disambiguation/>");
        texts.put("Help:Animals", "[[P2]] [[Category:Río animals]] <disambiguation/>");
        texts.forEach(server::edit);
        server.execute(ROWS);
    }

    @ParameterizedTest
    @EnumSource
    void everyRuleEqualsAPlainSearchOverTheFilteredGraph(RealSource kind) {
        WikiDataSource source = source(kind);
        WikiDataSource down = LocalWiki.apiAt(Machine.freePort())
                .retries(0, Duration.ofMillis(1))
                .build();
        Random random = new Random(kind.name().hashCode());
        try (var cached = WikiGames.repository(source).build()) {
            for (WikiDataSource wrapped : List.of(source, cached, WikiGames.withFallback(down, source))) {
                WikiGame game = WikiGames.twoWay(wrapped);
                bans(random).forEach((rules, banned) -> {
                    if (kind == RealSource.API && rules.mostLinked() > 0) {
                        assertThatThrownBy(() ->
                                        game.solve(GameRequest.of("P0", "P1").withRules(rules)))
                                .isInstanceOf(UnsupportedOperationException.class)
                                .hasMessageContaining("a snapshot or a database");
                    } else {
                        IntStream.of(2, 3).forEach(stops -> assertShortest(game, rules, banned, stops, random));
                    }
                });
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aClassBansItsArticlesAndNoOthers(RealSource kind) {
        WikiGame game = WikiGames.twoWay(source(kind));

        assertThat(bannedOf(game, Rules.none().avoidingCategory("Río animals"), "Otter", "Mercury", "P1", "P2"))
                .containsExactly("Otter", "Mercury");
        assertThat(bannedOf(game, Rules.none().avoidingDisambiguation(), "Otter", "Mercury", "P1"))
                .containsExactly("Mercury");
        assertThat(bannedOf(game, Rules.none().avoidingCategory("Many"), "P7", "P8", "P9"))
                .containsExactly("P8", "P9");
        assertThat(game.missingBans(
                        Rules.none().avoidingCategory("Film: A sequel").avoidingCategory("It's empty")))
                .containsExactly("Category:It's empty");
    }

    @ParameterizedTest
    @EnumSource(names = "API", mode = EnumSource.Mode.EXCLUDE)
    void theMostLinkedAreRankedByClicksAndThenByTitle(RealSource kind) {
        WikiGame game = WikiGames.twoWay(source(kind));
        List<String> ranked = ranked();
        for (int count = 1; count < 14; count++) {
            assertThat(bannedOf(game, Rules.none().avoidingMostLinked(count), ranked.get(count - 1), ranked.get(count)))
                    .containsExactly(ranked.get(count - 1));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aClickBackToThePageNeedsALinkThroughARedirect(RealSource kind) {
        try (var cached = WikiGames.repository(source(kind)).build()) {
            for (WikiDataSource source : List.of(source(kind), cached)) {
                Referee referee = Referee.of(WikiGames.twoWay(source));

                assertThat(referee.check(List.of("Loop", "To Loop", "Loop", "End"))
                                .isLegal())
                        .isTrue();
                assertThat(referee.check(List.of("Loop", "End", "To End"))
                                .foul()
                                .map(Referee.Foul::reason))
                        .contains(Referee.Reason.NO_LINK);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCategoryMayBeStoredWithASmallFirstLetter(RealSource kind) {
        assertThat(bannedOf(WikiGames.twoWay(source(kind)), Rules.none().avoidingCategory("verbs"), "P7", "P8"))
                .containsExactly("P7");
    }

    @Test
    void theApiKnowsTheWikisOwnWordForCategory() {
        WikiGame game = WikiGames.twoWay(source(RealSource.API));

        assertThat(bannedOf(game, Rules.none().avoidingCategory("Kategorie:Río animals"), "Otter", "P1"))
                .containsExactly("Otter");
    }

    @Test
    void theSecondGameSpendsNoRequestOnAThousandBans() throws Exception {
        WikiGame game = WikiGames.twoWay(server.api().build());
        GameRequest free = GameRequest.of("Loop", "End");
        GameRequest banning = free.withRules(Rules.none().avoiding(FILLERS).avoidingDisambiguation());
        long unbanned = server.requestsOf(() -> game.solve(free));

        assertThat(server.requestsOf(() -> game.solve(banning))).isGreaterThanOrEqualTo(unbanned + 22);
        assertThat(server.requestsOf(() -> game.solve(banning))).isEqualTo(unbanned);
    }

    @ParameterizedTest
    @EnumSource(names = {"API", "MARIADB"})
    void aWikiThatMarksNoPageCannotTellDisambiguationPages(RealSource kind) throws Exception {
        WikiGame game = WikiGames.twoWay(kind.of(LocalWiki.shared("small", new TestWiki().chain("A", "B", "C"))));

        assertThatThrownBy(() -> game.solve(
                        GameRequest.of("A", "B").withRules(Rules.none().avoidingDisambiguation())))
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining("marks no page");
    }

    @Test
    void aTableThatMayNotBeReadRefusesItsRuleAlone() throws Exception {
        String url = Databases.postgres(server, false);
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute("""
                    CREATE USER racer PASSWORD 'wiki'; GRANT USAGE ON SCHEMA mediawiki TO racer;
                    GRANT SELECT ON mediawiki.page, mediawiki.redirect, mediawiki.pagelinks TO racer""");
        }
        try (var pool = Databases.pool(url.replace("user=wiki", "user=racer"))) {
            WikiGame game = WikiGames.twoWay(JdbcWikiDataSource.of(pool));

            assertThatThrownBy(() -> game.missingBans(Rules.none().avoidingCategory("Many")))
                    .isInstanceOf(UnsupportedOperationException.class)
                    .hasMessageContaining("Grant SELECT");
            assertThat(game.play("Loop", "End", 1)).hasSize(2);
        }
    }

    private static WikiDataSource source(RealSource kind) {
        return SOURCES.computeIfAbsent(kind, first -> Machine.unchecked(() -> kind.of(server)));
    }

    /** Returns each kind of rule, with the pages that it bans. */
    private static Map<Rules, List<String>> bans(Random random) {
        String listed = PAGES.get(random.nextInt(PAGES.size()));
        int count = 1 + random.nextInt(5);
        Map<Rules, List<String>> bans = new LinkedHashMap<>();
        bans.put(Rules.none().avoiding(List.of("To " + listed, "P3", "Deleted")), List.of(listed, "P3"));
        bans.put(Rules.none().avoidingMatching(Pattern.compile("^P1\\d$")), List.of("P10", "P11", "P12", "P13"));
        bans.put(Rules.none().avoidingCategory("Río_animals"), List.of("Otter", "Mercury"));
        bans.put(Rules.none().avoidingDisambiguation(), List.of("Mercury"));
        bans.put(Rules.none().avoidingMostLinked(count), ranked().subList(0, count));
        return bans;
    }

    private static List<String> ranked() {
        return PAGES.stream()
                .sorted(Comparator.comparing((String page) -> -callersOf(page).count())
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    private static Stream<String> callersOf(String page) {
        return CLICKS.keySet().stream()
                .filter(from -> !from.equals(page) && CLICKS.get(from).contains(page));
    }

    /** Asks the referee which of some pages a player may not click to. */
    private static List<String> bannedOf(WikiGame game, Rules rules, String... pages) {
        return Stream.of(pages)
                .filter(page -> {
                    String from = callersOf(page).findFirst().orElseThrow();
                    return Referee.of(game)
                            .check(GameRequest.of(from, "End").withRules(rules), List.of(from, page))
                            .foul()
                            .filter(foul -> foul.reason() == Referee.Reason.AVOIDED)
                            .isPresent();
                })
                .toList();
    }

    /** Plays between two allowed pages, or by way of a third. */
    private static void assertShortest(WikiGame game, Rules rules, List<String> banned, int stops, Random random) {
        List<String> allowed = new ArrayList<>(PAGES);
        allowed.removeAll(banned);
        Collections.shuffle(allowed, random);
        List<String> route = allowed.subList(0, stops);
        List<Integer> legs = IntStream.range(1, stops)
                .mapToObj(i -> distance(route.get(i - 1), route.get(i), banned))
                .toList();

        GameResult result = game.solve(GameRequest.of(route.get(0), route.get(stops - 1))
                .withMaxDepth(2 * PAGES.size())
                .withRules(stops == 3 ? rules.via(route.get(1)) : rules));

        if (legs.contains(-1)) {
            assertThat(result).as("%s without %s", route, banned).isInstanceOf(GameResult.NoPath.class);
            return;
        }
        assertThat(result).as("%s without %s", route, banned).isInstanceOfSatisfying(GameResult.Found.class, found -> {
            assertThat(found.clicks())
                    .isEqualTo(legs.stream().mapToInt(leg -> leg).sum());
            assertThat(found.path()).containsSubsequence(route).doesNotContainAnyElementsOf(banned);
            IntStream.range(0, found.clicks())
                    .forEach(i -> assertThat(CLICKS.get(found.path().get(i)))
                            .contains(found.path().get(i + 1)));
        });
    }

    private static int distance(String start, String end, List<String> banned) {
        Map<String, Integer> distances = new HashMap<>(Map.of(start, 0));
        Queue<String> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            String page = open.remove();
            for (String next : CLICKS.get(page)) {
                if (!banned.contains(next) && distances.putIfAbsent(next, distances.get(page) + 1) == null) {
                    open.add(next);
                }
            }
        }
        return distances.getOrDefault(end, -1);
    }
}
