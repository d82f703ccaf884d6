package io.github.wikigame.web;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Carries over what an element's styles and classes mean, as the few classes that article.css knows. */
final class ArticleStyles {
    /** The classes that stay. Any other could borrow the look of the game's own controls. */
    private static final Set<String> CLASSES = Set.of(
            "infobox sidebar navbox wikitable hlist plainlist hatnote thumb toc references reference gallery center floatright smallcaps"
                    .split(" "));

    /** What other wikis call those. The ones with "pi-" are of Fandom's infoboxes. */
    private static final Map<String, String> SYNONYMS = Map.of(
            "portable-infobox", "infobox",
            "infobox_v2", "infobox",
            "infobox_v3", "infobox",
            "pi-data", "fact",
            "prettytable", "wikitable",
            "article-table", "wikitable",
            "float-right", "floatright",
            "navbar", "hlist",
            "NavFrame", "navbox",
            "reflist-lower-alpha", "lower-alpha");

    private static final Map<String, String> BY_DECLARATION = Map.of(
            "text-align:center", "center",
            "text-align:right", "right",
            "float:right", "floatright",
            "font-weight:bold", "bold",
            "font-style:italic", "italic",
            "font-variant:small-caps", "smallcaps",
            "vertical-align:super", "superscript",
            "vertical-align:sub", "subscript");

    private static final Pattern KEYWORD =
            Pattern.compile("line-through|underline|overline|(lower|upper)-(alpha|latin|roman|greek)");
    private static final Pattern COLOUR = Pattern.compile("#\\p{XDigit}{3,8}|[a-z]{3,20}|rgba?\\([\\d\\s,.%]{5,30}\\)");
    private static final Pattern COLLAPSIBLE = Pattern.compile("(?i)collaps|NavFrame");

    private ArticleStyles() {}

    /** Says whether the wiki hides an element for good, as a sort key, and not until the reader opens it. */
    static boolean isHidden(Element element) {
        if (!element.hasAttr("hidden") && !"none".equals(styleOf(element).get("display"))) {
            return false;
        }
        Element box = element.nameIs("tr") ? element.closest("table") : element.parent();
        boolean isCollapsed = COLLAPSIBLE.matcher(element.className()).find()
                || (element.isBlock()
                        && box != null
                        && COLLAPSIBLE.matcher(box.className()).find());
        return !isCollapsed;
    }

    static void translate(Element element) {
        Set<String> classes = new TreeSet<>();
        for (String name : element.classNames()) {
            classes.add(CLASSES.contains(name) ? name : SYNONYMS.getOrDefault(name, ""));
        }
        Map<String, String> style = styleOf(element);
        style.forEach((property, value) -> {
            classes.add(BY_DECLARATION.getOrDefault(property + ":" + value, ""));
            if (property.startsWith("text-decoration") || property.startsWith("list-style")) {
                KEYWORD.matcher(value)
                        .results()
                        .forEach(keyword -> classes.add(keyword.group().replace("latin", "alpha")));
            }
        });
        // An infobox without a class is known by floating beside the text.
        if (element.nameIs("table") && !classes.contains("wikitable") && classes.remove("floatright")) {
            classes.add("infobox");
        }
        classes.remove("");
        element.classNames(classes);

        String fill = style.getOrDefault("background-color", style.getOrDefault("background", ""));
        element.removeAttr("data-fill");
        if (COLOUR.matcher(fill).matches()) {
            element.attr("data-fill", fill);
        }
    }

    /** Reads the style, and the old attributes that stand for one. */
    private static Map<String, String> styleOf(Element element) {
        String declared = (element.nameIs("table") ? "float:" : "text-align:") + element.attr("align") + ";background:"
                + element.attr("bgcolor") + ";" + element.attr("style");
        Map<String, String> style = new HashMap<>();
        for (String declaration :
                declared.toLowerCase(Locale.ROOT).replace("!important", "").split(";", -1)) {
            String[] sides = declaration.split(":", 2);
            if (sides.length == 2 && !sides[1].isBlank()) {
                style.put(sides[0].strip(), sides[1].strip());
            }
        }
        return style;
    }
}
