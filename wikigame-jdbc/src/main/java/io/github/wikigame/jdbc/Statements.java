package io.github.wikigame.jdbc;

import static java.util.stream.Collectors.joining;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.title.CategoryNames;
import io.github.wikigame.internal.title.Namespaces;
import io.github.wikigame.internal.title.Titles;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The SQL for the rules of the game. Each statement about a game's links starts from titles and reaches every other row through an index.
 * Unless said otherwise a row is two titles, each as its namespace and its stored form.
 */
final class Statements {
    static final String IS_DISAMBIGUATION = "pp_propname = 'disambiguation'";

    private final Tables tables;
    private final Namespaces namespaces;
    private final String inArticleSpace;

    Statements(Tables tables, Namespaces namespaces) {
        this.tables = tables;
        this.namespaces = namespaces;
        this.inArticleSpace = namespaces.numbers().stream().map(String::valueOf).collect(joining(", ", " IN (", ")"));
    }

    /** Each of the titles that stands for an article, and that article. */
    Sql articles(Collection<String> titles) {
        Sql sql = new Sql(selectResolved("t") + from("page", "t") + followingRedirect());
        return named(sql.add(" AND "), "t.page", titles);
    }

    /** Each click from the titles. */
    Sql links(List<String> titles, long limit) {
        Sql sql = new Sql(selectResolved("s") + fromResolvedLinks());
        return articlesNamed(sql.add(" AND "), "s", titles).add(" LIMIT " + limit);
    }

    /** Each click to the titles. */
    Sql backlinks(List<String> titles, long limit) {
        String sources = join("pagelinks", "l ON " + linksToName())
                + join("page", "s ON s.page_id = l.pl_from AND " + isArticle("s"));
        return names(new Sql(selectClick() + " FROM "), titles).add(goalOfName() + sources + " LIMIT " + limit);
    }

    /** Each click from the titles to the targets. The other links are passed over in the index, unresolved. */
    Sql between(List<String> titles, List<String> targets) {
        return between(selectClick(), titles, targets, "");
    }

    /** The same, with the title as linked as a third. */
    Sql namesBetween(List<String> titles, List<String> targets) {
        boolean via = tables.viaLinkTarget();
        String joins = via ? join("linktarget", "w ON w.lt_id = n.lt_id") : "";
        return between(selectClick() + ", " + tables.title(via ? "w.lt" : "n.page"), titles, targets, joins);
    }

    private Sql between(String select, List<String> titles, List<String> targets, String joins) {
        Sql sql = new Sql(select + fromLinksOfSources() + " " + tables.dialect().orderedJoin() + " ");
        names(sql, targets).add(" ON " + linksToName() + goalOfName() + joins + " WHERE ");
        return articlesNamed(sql, "s", titles);
    }

    Namespaces namespaces() {
        return namespaces;
    }

    /** The articles from a title on, in the index's order, one title a row. */
    Sql articlesFrom(String title, int limit) {
        return new Sql("SELECT page_namespace, " + tables.selected("page_title") + " FROM " + tables.name("page")
                        + " WHERE page_namespace = "
                        + namespaces.numberOf(title) + " AND page_namespace" + inArticleSpace
                        + " AND page_is_redirect = 0 AND page_title >= ")
                .bind(tables.parameter(), List.of(namespaces.stored(title)))
                .add(" ORDER BY page_title LIMIT " + limit);
    }

    /** The articles that have some ids, one title a row. */
    Sql articlesWithIds(List<Integer> ids) {
        return new Sql(selectAllArticles() + " AND g.page_id IN "
                + ids.stream().map(String::valueOf).collect(joining(", ", "(", ")")));
    }

    /** The first articles in the index's order, one title a row. */
    Sql firstArticles(int limit) {
        return new Sql(selectAllArticles() + " ORDER BY g.page_namespace, g.page_title LIMIT " + limit);
    }

    private String selectAllArticles() {
        return "SELECT " + tables.title("g.page") + from("page", "g") + " WHERE " + isArticle("g");
    }

    /** How many titles start with a letter, up to a limit. */
    Sql countStartingWith(String letter, long limit) {
        return new Sql("SELECT COUNT(*) FROM (SELECT page_id FROM " + tables.name("page") + " WHERE page_namespace"
                        + inArticleSpace + " AND page_title LIKE ")
                .bind(tables.parameter(), List.of(letter + "%"))
                .add(" LIMIT " + limit + ") counted");
    }

    /** The articles that are directly in a category, one title a row. */
    Sql inCategory(String name, Tables layout) {
        boolean via = layout.viaLinkTarget();
        String ofTarget = "c ON c.cl_target_id = k.lt_id AND k.lt_namespace = " + CategoryNames.NAMESPACE;
        String from = via ? from("linktarget", "k") + join("categorylinks", ofTarget) : from("categorylinks", "c");
        return new Sql(selectArticles(from, "c.cl_from") + (via ? " AND k.lt_title = " : " AND c.cl_to = "))
                .bind(layout.parameter(), List.of(name.replace(' ', '_')));
    }

    /** The articles that are disambiguation pages, one title a row. */
    Sql disambiguationPages() {
        return new Sql(selectArticles(from("page_props", "p"), "p.pp_page") + " AND " + IS_DISAMBIGUATION);
    }

    /** One row if any page at all is marked as a disambiguation page. */
    Sql anyDisambiguationMark() {
        return new Sql("SELECT 1 FROM " + tables.name("page_props") + " WHERE " + IS_DISAMBIGUATION + " LIMIT 1");
    }

    /** Each article, and how many others are one click from it. This reads every link. */
    Sql backlinkCounts() {
        String goal = "COALESCE(r.page_id, t.page_id)";
        return new Sql(select("g") + "COALESCE(c.backlinks, 0) FROM " + tables.name("page") + " g LEFT JOIN (SELECT "
                + goal
                + " AS goal, COUNT(DISTINCT s.page_id) AS backlinks" + fromResolvedLinks() + " AND "
                + isArticle("s")
                + " AND s.page_id <> " + goal + " GROUP BY " + goal + ") c ON c.goal = g.page_id WHERE "
                + isArticle("g"));
    }

    /** Reads the title that starts at a column. */
    String title(ResultSet row, int column) throws SQLException {
        String stored = row.getString(column + 1);
        if (tables.latin1() && stored.contains("\uFFFD")) {
            throw new WikiSourceException(
                    "The title " + Titles.quote(stored) + " is not stored as UTF-8, as MediaWiki"
                            + " stores it. If the tables really hold Latin-1, convert them to utf8mb4 with the collation utf8mb4_bin.");
        }
        return namespaces.title(row.getInt(column), stored);
    }

    /** Adds the table {@code n} of what a link to one of the titles may name: the title itself, or a redirect to it. */
    private Sql names(Sql sql, List<String> titles) {
        boolean via = tables.viaLinkTarget();
        String own = via ? "k.lt" : "a.page";
        String name = via ? "k.lt_id" : "a.page_namespace, a.page_title";
        String redirects = from("redirect", "d")
                + join(
                        "page",
                        "a ON a.page_id = d.rd_from AND a.page_is_redirect = 1 AND " + isInArticleSpace("a.page"))
                + (via ? join("linktarget", "k ON " + sameTitle("k.lt", "a.page")) : "");
        sql.add("(SELECT " + own + "_namespace AS goal_namespace, " + own + "_title AS goal_title, " + name
                + (via ? from("linktarget", "k") : from("page", "a")) + " WHERE ");
        named(sql, own, titles)
                .add(" UNION ALL SELECT d.rd_namespace, d.rd_title, " + name + redirects
                        + " WHERE COALESCE(d.rd_interwiki, '') = '' AND ");
        return named(sql, "d.rd", titles).add(") n");
    }

    private String linksToName() {
        return tables.viaLinkTarget() ? "l.pl_target_id = n.lt_id" : sameTitle("l.pl", "n.page");
    }

    /** Keeps a name if it stands for an article, {@code g}. Joined late, this is looked up only for links that match. */
    private String goalOfName() {
        return join("page", "g ON " + sameTitle("g.page", "n.goal") + " AND g.page_is_redirect = 0");
    }

    private String fromLinksOfSources() {
        return from("page", "s") + join("pagelinks", "l ON l.pl_from = s.page_id");
    }

    /** Joins each page {@code s} to the titles that its links name, whose columns start with {@link #linkTarget()}. */
    String fromLinkTargets() {
        return fromLinksOfSources()
                + (tables.viaLinkTarget() ? join("linktarget", "k ON k.lt_id = l.pl_target_id") : "");
    }

    String linkTarget() {
        return tables.viaLinkTarget() ? "k.lt" : "l.pl";
    }

    /** Joins each page {@code s} to what its links lead to, as {@link #followingRedirect} does. Opens the WHERE clause. */
    private String fromResolvedLinks() {
        return fromLinkTargets() + join("page", "t ON " + sameTitle("t.page", linkTarget())) + followingRedirect()
                + " AND " + isInArticleSpace(linkTarget());
    }

    /** Selects the articles whose ids are in a column of other tables. Opens the WHERE clause. */
    private String selectArticles(String from, String id) {
        return "SELECT " + tables.title("g.page") + from + join("page", "g ON g.page_id = " + id) + " WHERE "
                + isArticle("g");
    }

    String from(String table, String alias) {
        return " FROM " + tables.name(table) + " " + alias;
    }

    private static String sameTitle(String columns, String others) {
        return columns + "_namespace = " + others + "_namespace AND " + columns + "_title = " + others + "_title";
    }

    String isArticle(String page) {
        return page + ".page_is_redirect = 0 AND " + isInArticleSpace(page + ".page");
    }

    String isInArticleSpace(String prefix) {
        return prefix + "_namespace" + inArticleSpace;
    }

    private String selectClick() {
        return select("s") + tables.title("g.page");
    }

    private String selectResolved(String first) {
        return select(first) + "COALESCE(r.page_namespace, t.page_namespace), "
                + tables.selected("COALESCE(r.page_title, t.page_title)");
    }

    String select(String first) {
        return "SELECT " + tables.title(first + ".page") + ", ";
    }

    /** Keeps page {@code t} if it is no redirect, or leads in one hop to the article {@code r}. Opens the WHERE clause. */
    private String followingRedirect() {
        return " LEFT JOIN " + tables.name("redirect")
                + " d ON t.page_is_redirect = 1 AND d.rd_from = t.page_id AND COALESCE(d.rd_interwiki, '') = ''"
                + " LEFT JOIN " + tables.name("page")
                + " r ON r.page_namespace = d.rd_namespace AND r.page_title = d.rd_title"
                + " AND r.page_is_redirect = 0 AND d.rd_namespace" + inArticleSpace
                + " WHERE (t.page_is_redirect = 0 OR r.page_id IS NOT NULL)";
    }

    String join(String table, String aliasAndCondition) {
        return " " + tables.dialect().orderedJoin() + " " + tables.name(table) + " " + aliasAndCondition;
    }

    private Sql articlesNamed(Sql sql, String page, Collection<String> titles) {
        return named(sql.add(page + ".page_is_redirect = 0 AND "), page + ".page", titles);
    }

    /** Gives the namespace with each title, because it leads the index. Both columns' names start with the prefix. */
    Sql named(Sql sql, String prefix, Collection<String> titles) {
        Map<Integer, List<String>> byNamespace = titles.stream()
                .filter(title -> namespaces.prefix(namespaces.numberOf(title)) != null)
                .collect(Collectors.groupingBy(
                        namespaces::numberOf, Collectors.mapping(namespaces::stored, Collectors.toList())));
        String separator = "(";
        for (Map.Entry<Integer, List<String>> group : byNamespace.entrySet()) {
            sql.add(separator + prefix + "_namespace = " + group.getKey() + " AND " + prefix + "_title IN (")
                    .bind(tables.parameter(), group.getValue())
                    .add(")");
            separator = " OR ";
        }
        return sql.add(byNamespace.isEmpty() ? "1 = 0" : ")");
    }
}
