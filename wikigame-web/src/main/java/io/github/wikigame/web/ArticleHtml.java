package io.github.wikigame.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.util.List;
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

    /** Menus, controls and media, which would leave stray text behind. A formula's picture and source repeat its MathML. */
    private static final String UNSEEN =
            ".mw-editsection, .mw-empty-elt, button, select, textarea, iframe, object, noscript, template,"
                    + " svg, audio, video, annotation, annotation-xml, .mwe-math-element:has(math) img";

    private static final String MATHML =
            "math menclose merror mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot"
                    + " mrow ms mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover none semantics";

    private static final String MATHML_ATTRIBUTES =
            "accent accentunder columnalign columnspan display displaystyle fence form largeop"
                    + " linethickness mathvariant maxsize minsize movablelimits notation rowspan scriptlevel separator stretchy symmetric width";

    private static final Safelist ALLOWED = mathMl().addTags(
                    "a abbr b bdi bdo big blockquote br caption cite code dd del dfn div dl dt em figcaption figure"
                            .split(" "))
            .addTags("h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q rp rt ruby s samp small span strong"
                    .split(" "))
            .addTags("sub sup table tbody td tfoot th thead time tr u ul var wbr".split(" "))
            .addTags("center", "details", "strike", "summary", "tt")
            .addAttributes(":all", "id", "class", "lang", "dir", "data-fill")
            .addAttributes("a", "data-title", "data-anchor")
            .addAttributes("abbr", "title")
            .addAttributes("ol", "start", "type", "reversed")
            .addAttributes("li", "value", "type")
            .addAttributes("td", "colspan", "rowspan")
            .addAttributes("th", "colspan", "rowspan", "scope")
            .addAttributes("img", "src", "alt", "width", "height")
            .addProtocols("img", "src", "http", "https")
            .addEnforcedAttribute("details", "open", "open")
            .addEnforcedAttribute("img", "loading", "lazy")
            .addEnforcedAttribute("img", "referrerpolicy", "no-referrer");

    private static Safelist mathMl() {
        Safelist allowed = new Safelist();
        for (String tag : MATHML.split(" ", -1)) {
            allowed.addAttributes(tag, MATHML_ATTRIBUTES.split(" "));
        }
        return allowed;
    }

    String clean(String html, URI base) {
        Document page = Jsoup.parseBodyFragment(html, base.toString());
        page.body().children().select(UNSEEN).remove();
        // Wikipedia hides the MathML, in favour of the picture.
        page.select(".mwe-math-element > [style]:has(math)").removeAttr("style");
        page.body().children().select("[style], [hidden]").stream()
                .filter(ArticleStyles::isHidden)
                .forEach(Element::remove);
        page.select("address, article, aside, fieldset, footer, form, header, legend, main, nav")
                .tagName("div");
        page.select("img[data-src]").forEach(lazy -> lazy.attr("src", lazy.attr("data-src")));
        page.body().children().select("*").forEach(ArticleStyles::translate);
        page.select("map").forEach(this::listAreas);
        page.select("[id]").forEach(element -> element.id(ID_PREFIX + element.id()));
        Set<String> ids = Set.copyOf(page.select("[id]").eachAttr("id"));
        page.select("a").forEach(link -> rewrite(link, ids));
        Set<String> anchors = Set.copyOf(page.select("a[data-anchor]").eachAttr("data-anchor"));
        page.select(PARSOID_IDS).stream()
                .filter(element -> !anchors.contains(element.id()))
                .forEach(element -> element.removeAttr("id"));
        page.select("a[data-title]").stream().filter(link -> !link.hasText()).forEach(this::label);
        if (!images) {
            page.select("img").forEach(image -> image.tagName("i").text(image.attr("alt")));
        }
        // The allow-list comes last, so that nothing above can undo it.
        Document cleaned = new Cleaner(ALLOWED).clean(page);
        cleaned.outputSettings().prettyPrint(false);
        return cleaned.body().html();
    }

    /** A list can be reached by keyboard, and works without the image. */
    private void listAreas(Element map) {
        List<Element> areas = map.select("area[href]").stream()
                .filter(area -> articleAt.apply(area.attr("href")).isPresent())
                .toList();
        map.tagName("ul").addClass("hlist").empty();
        areas.forEach(area -> map.appendElement("li").appendElement("a").attr("href", area.attr("href")));
    }

    /** Gives a link without words its title, so that it can be seen. */
    private void label(Element link) {
        if (!images || link.select("img").attr("alt", link.attr("data-title")).isEmpty()) {
            link.text(link.attr("data-title"));
        }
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
