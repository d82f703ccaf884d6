package io.github.wikigame.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.http.RenderedPage;
import io.github.wikigame.web.Article;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.assertj.core.api.SoftAssertions;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares the safe article with the wiki's own page, on real wikis' dumps and under both parsers. It takes a sample, unless
 * {@code -Dwikigame.articles} gives another number.
 */
class RealArticlesIT {
    /** What the wiki's page does not show as text, and what the game leaves out on purpose. */
    private static final String NOT_SHOWN = "style, script, annotation, button, select, textarea, audio, video,"
            + " [style~=(?i)display\\s*:\\s*none]:not(.NavContent, .mw-collapsible-content)";

    @ParameterizedTest
    @ValueSource(strings = {"ltgwiki-2017-pages-articles.xml.bz2", "fandom-pico8-2020-pages-current.xml.gz"})
    void noLegalClickAndNoTextIsLost(String dump) throws IOException, SQLException {
        assumeTrue(System.getProperty("wikigame.data") != null, "needs -Dwikigame.data");
        LocalWiki wiki = LocalWiki.ofTexts(Map.of());
        String settings =
                "richArticles( '%s' ); $wgParserCacheType = CACHE_NONE; $wgContentHandlers['Scribunto'] = FallbackContentHandler::class;"
                                .formatted(Machine.newFolder())
                        + (dump.startsWith("ltg") ? "$wgLanguageCode = 'ltg';" : "");
        wiki.configure(settings);
        Path xml = Machine.newFolder().resolve("dump.xml");
        Machine.run(
                "sh",
                "-c",
                (dump.endsWith("gz") ? "zcat" : "bzcat") + " \"$0\" >\"$1\"",
                Path.of(System.getProperty("wikigame.data"), "page-text", dump),
                xml);
        wiki.maintain("importDump.php", "--no-updates", "--namespaces=0|10", xml);

        Map<String, String> redirects = new TreeMap<>();
        List<String> titles = wiki.column(
                "SELECT REPLACE(page_title, '_', ' ') FROM page WHERE page_namespace = 0 AND NOT page_is_redirect ORDER BY 1");
        Collections.shuffle(titles, new Random(1));
        titles = titles.subList(0, Math.min(titles.size(), Integer.getInteger("wikigame.articles", 15)));
        wiki.column(
                        "SELECT CONCAT(page_title, '|', rd_title) FROM page JOIN redirect ON rd_from = page_id WHERE page_namespace = 0")
                .forEach(row -> redirects.put(
                        row.replace('_', ' ').split("\\|", 2)[0],
                        row.replace('_', ' ').split("\\|", 2)[1]));

        WikiEditor editor = new WikiEditor(wiki);
        SoftAssertions each = new SoftAssertions();
        int links = 0;
        try (HttpWikiDataSource source = wiki.api().build()) {
            for (String title : titles) {
                wiki.configure(settings + "$wgRateLimits = [];");
                assertThat(editor.send("purge", "titles", title, "forcelinkupdate", "1"))
                        .isTrue();
                Set<String> legal = Set.copyOf(source.getLinksByTitle(title));
                for (String parser : List.of("", "parsoidByDefault();")) {
                    wiki.configure(settings + parser);
                    RenderedPage page = source.render(title);
                    Document shown = Jsoup.parseBodyFragment(page.html());
                    shown.select(NOT_SHOWN).remove();
                    Document safe =
                            Jsoup.parseBodyFragment(Article.of(page, false).html());

                    Set<String> expected = namesIn(shown, redirects);
                    expected.retainAll(legal);
                    links += expected.size();
                    each.assertThat(new HashSet<>(safe.select("a[data-title]").eachAttr("data-title")))
                            .as("%s %s", title, parser)
                            .isEqualTo(expected);
                    each.assertThat(firstLost(shown, safe))
                            .as("%s %s", title, parser)
                            .isEmpty();
                }
            }
        }
        System.out.printf("%s: %d articles with %d clicks, under both parsers%n", dump, titles.size(), links);
        each.assertAll();
        assertThat(links).isGreaterThan(titles.size());
    }

    /** Reads the links' names in another way than the library does. */
    private static Set<String> namesIn(Document page, Map<String, String> redirects) {
        Set<String> names = new HashSet<>();
        for (Element link : page.select("a[href], area[href]")) {
            String address = link.attr("href")
                    .replaceAll("^(https?:)?//127[^/]*|#.*", "")
                    .replaceFirst("^(\\./|/wiki/|/index.php/|/index.php\\?title=)", "");
            if (!link.hasClass("external")) {
                String name = URLDecoder.decode(
                                address.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8)
                        .replace('_', ' ');
                names.add(redirects.getOrDefault(name, name));
            }
        }
        return names;
    }

    /** Every piece of text must come again, in order. */
    private static String firstLost(Document shown, Document safe) {
        String all = safe.body().wholeText();
        int at = 0;
        for (TextNode node : shown.body().nodeStream(TextNode.class).toList()) {
            String text = node.getWholeText().strip();
            at = all.indexOf(text, at);
            if (at < 0) {
                return text;
            }
            at += text.length();
        }
        return "";
    }
}
