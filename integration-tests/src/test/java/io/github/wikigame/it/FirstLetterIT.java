package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.SnapshotUpdater;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.xml.XmlImporter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One wiki takes each language in turn, and every source must capitalise as it does. Its pages are model-written. */
@Timeout(300)
class FirstLetterIT {
    private static final List<String> LINKS = List.of("inek", "iz", "ırmak", "ßa", "ﬁn", "ǆep", "ᾳb", "აბ", "éa");
    private static final List<String> TITLES =
            List.of("İnek", "İz", "Iz", "Irmak", "ßa", "Ssa", "SSa", "Fin", "FIn", "ǅep", "ᾼb", "აბ", "Აბ", "Éa");

    private static LocalWiki wiki;

    @TempDir
    Path folder;

    @BeforeAll
    static void load() throws IOException {
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("Start", LINKS.stream().map(link -> "[[" + link + "]]").collect(Collectors.joining(" ")));
        TITLES.forEach(title -> texts.put(title, "[[Category:" + title + "]]"));
        texts.put("İz", "[[Goal]] [[Category:İz]]");
        texts.put("Goal", "The end.");
        wiki = LocalWiki.ofTexts(texts);
    }

    /** The last row is set up as Wikimedia's wikis are, and leaves a page that the others could not have. */
    @ParameterizedTest
    @CsvSource({"tr, İz, Ssa", "az, İz, Ssa", "ka, Iz, Ssa", "de, Iz, Ssa", "de, Iz, ßa"})
    void everySourceHasTheRecordedLinks(String language, String iz, String sharpS) throws IOException {
        wiki.configure("$wgLanguageCode = '" + language + "';"
                + (sharpS.equals("ßa") ? "$wgOverrideUcfirstCharacters = ['ß' => 'ß'];" : ""));
        if (sharpS.equals("ßa")) {
            wiki.edit(sharpS, "Kept.");
        }
        wiki.maintain("refreshLinks.php");
        WikiDataSource api = wiki.api().build();
        WikiDataSource prose = wiki.api().prose().build();
        List<String> recorded = api.getLinksByTitle("Start");
        assertThat(recorded).contains(iz, sharpS, "Irmak", "Fin", "ǅep", "ᾼb", "აბ", "Éa");

        Path crawl = folder.resolve("crawl");
        SnapshotImporter.to(crawl).importWiki(prose);
        String added = "Added " + language + sharpS;
        wiki.edit(added, "[[iz]] [[ßa]]");
        SnapshotUpdater.of(crawl, prose).update();
        wiki.maintain("dumpBackup.php", "--current", "--output=file:" + folder.resolve("wiki.xml"));
        XmlImporter.to(folder.resolve("xml")).importDump(folder.resolve("wiki.xml"));

        try (WikiSnapshot crawled = WikiSnapshot.open(crawl);
                WikiSnapshot xml = WikiSnapshot.open(folder.resolve("xml"))) {
            assertThat(List.of(api, prose, crawled, xml)).allSatisfy(source -> {
                assertThat(source.getLinksByTitle("Start")).containsExactlyInAnyOrderElementsOf(recorded);
                assertThat(source.getLinksByTitle(added)).containsExactlyInAnyOrder(iz, sharpS);
                assertThat(source.getBacklinksByTitle(iz)).contains("Start");
                assertThat(pathTo("iz", source)).containsExactly("Start", iz);
                assertThat(pathTo("ßa", source)).containsExactly("Start", sharpS);
            });
        }
        if (language.equals("tr")) {
            assertTurkishTitlesAreFound(api);
        }
    }

    /** The tables do not tell the language, but most of these titles do. */
    private static void assertTurkishTitlesAreFound(WikiDataSource api) {
        try (HikariDataSource pool = Databases.pool(wiki.jdbcUrl(false));
                WikiSnapshot dumped = wiki.snapshot(false)) {
            WikiDataSource database = JdbcWikiDataSource.of(pool);
            GameRequest banning =
                    GameRequest.of("Start", "Goal").withRules(Rules.none().avoidingCategory("iz"));
            assertThat(List.of(api, database, dumped)).allSatisfy(source -> {
                assertThat(pathTo("iz", source)).containsExactly("Start", "İz");
                assertThat(pathTo("inek", source)).containsExactly("Start", "İnek");
                assertThat(pathTo("ßa", source)).containsExactly("Start", "Ssa");
                assertThat(WikiGames.twoWay(source).solve(banning)).isNotInstanceOf(GameResult.Found.class);
            });
        }
        assertThatThrownBy(() -> pathTo("irmak", api)).isInstanceOf(PageNotFoundException.class);
    }

    private static List<String> pathTo(String typed, WikiDataSource source) {
        return ((GameResult.Found) WikiGames.twoWay(source).solve(GameRequest.of("Start", typed))).path();
    }
}
