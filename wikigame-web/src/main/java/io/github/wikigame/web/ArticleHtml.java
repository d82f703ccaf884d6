package io.github.wikigame.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;

/**
 * Makes a wiki's HTML safe to put into the game's page. No link keeps its address, so only the game can act on a click.
 *
 * @param title the article's own
 * @param articleAt gives the article that a link's address leads to
 * @param images whether to keep images, which the browser then fetches from wherever they are
 */
record ArticleHtml(String title, Function<String, Optional<String>> articleAt, boolean images) {
    /** Keeps the article's ids apart from the game's. */
    private static final String ID_PREFIX = "article-";

    /** Parsoid numbers nearly every element, which only makes the page longer. */
    private static final String PARSOID_IDS = "[id^=" + ID_PREFIX + "mw]";

    /** Styles do not survive, so what they hide goes too. The others would leave stray text behind. */
    private static final String UNSEEN = "[style~=(?i)display\\s*:\\s*none], .mw-editsection, .mw-empty-elt, .navbar,"
            + " form, button, select, textarea, iframe, object, noscript, template, svg, audio, video";

    /** Those that article.css knows. Any other could borrow the look of the game's own controls. */
    private static final Set<String> CLASSES = Set.of(
            "infobox", "sidebar", "navbox", "wikitable", "hlist", "hatnote", "thumb", "toc", "references", "gallery");

    private static final Safelist ALLOWED = new Safelist()
            .addTags("a abbr b bdi bdo big blockquote br caption cite code dd del dfn div dl dt em figcaption figure"
                    .split(" "))
            .addTags("h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q rp rt ruby s samp small span strong"
                    .split(" "))
            .addTags("sub sup table tbody td tfoot th thead time tr u ul var wbr".split(" "))
            .addAttributes(":all", "id", "class", "lang", "dir")
            .addAttributes("a", "data-title", "data-anchor")
            .addAttributes("abbr", "title")
            .addAttributes("ol", "start")
            .addAttributes("td", "colspan", "rowspan")
            .addAttributes("th", "colspan", "rowspan", "scope")
            .addAttributes("img", "src", "alt", "width", "height")
            .addProtocols("img", "src", "http", "https")
            .addEnforcedAttribute("img", "loading", "lazy")
            .addEnforcedAttribute("img", "referrerpolicy", "no-referrer");

    String clean(String html, URI base) {
        Document page = Jsoup.parseBodyFragment(html, base.toString());
        page.body().children().select(UNSEEN).remove();
        page.select("[id]").forEach(element -> element.id(ID_PREFIX + element.id()));
        Set<String> ids = Set.copyOf(page.select("[id]").eachAttr("id"));
        page.select("a").forEach(link -> rewrite(link, ids));
        Set<String> anchors = Set.copyOf(page.select("a[data-anchor]").eachAttr("data-anchor"));
        page.select(PARSOID_IDS).stream()
                .filter(element -> !anchors.contains(element.id()))
                .forEach(element -> element.removeAttr("id"));
        for (Element element : page.select("[class]")) {
            element.classNames().stream()
                    .filter(name -> !CLASSES.contains(name))
                    .forEach(element::removeClass);
        }
        if (!images) {
            page.select("img").forEach(image -> image.tagName("i").text(image.attr("alt")));
        }
        // The allow-list comes last, so that nothing above can undo it.
        Document cleaned = new Cleaner(ALLOWED).clean(page);
        cleaned.outputSettings().prettyPrint(false);
        return cleaned.body().html();
    }

    private void rewrite(Element link, Set<String> ids) {
        String href = link.removeAttr("data-title").removeAttr("data-anchor").attr("href");
        Optional<String> article = href.startsWith("#") ? Optional.of(title) : articleAt.apply(href);
        String section = href.contains("#") ? ID_PREFIX + href.substring(href.indexOf('#') + 1) : "";
        String anchor = ids.contains(section) ? section : decoded(section);
        if (article.isPresent() && !article.get().equals(title)) {
            link.attr("data-title", article.get());
        } else if (article.isPresent() && ids.contains(anchor)) {
            link.attr("data-anchor", anchor);
        } else {
            link.tagName("span");
        }
    }

    private static String decoded(String section) {
        try {
            return URLDecoder.decode(section.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException badEscape) {
            return section;
        }
    }
}
