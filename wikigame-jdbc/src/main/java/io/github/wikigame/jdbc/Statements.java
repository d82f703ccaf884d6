package io.github.wikigame.jdbc;

import static java.util.stream.Collectors.joining;

import io.github.wikigame.internal.Namespaces;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The SQL for the rules of the game. Each statement starts from titles and reaches every other row through an index.
 * Unless said otherwise a row is two titles, each as its namespace and its stored form.
 */
final class Statements {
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
        Sql sql = new Sql().add(selectResolved("t") + " FROM " + tables.name("page") + " t" + followingRedirect());
        return named(sql.add(" AND "), "t", titles);
    }

    /** Each click from the titles. */
    Sql links(List<String> titles, int limit) {
        boolean via = tables.viaLinkTarget();
        String namespace = via ? "k.lt_namespace" : "l.pl_namespace";
        Sql sql = new Sql()
                .add(selectResolved("s") + fromLinksOfSources()
                        + (via ? join("linktarget", "k ON k.lt_id = l.pl_target_id") : "")
                        + join(
                                "page",
                                "t ON t.page_namespace = " + namespace + " AND t.page_title = "
                                        + (via ? "k.lt_title" : "l.pl_title"))
                        + followingRedirect() + " AND " + namespace + inArticleSpace);
        return articlesNamed(sql.add(" AND "), "s", titles).add(" LIMIT " + limit);
    }

    /** Each click to the titles. */
    Sql backlinks(List<String> titles, int limit) {
        return forEachName(
                        new Sql(),
                        titles,
                        name -> "s.page_namespace, s.page_title, g.page_namespace, g.page_title",
                        name -> join("pagelinks", "l ON " + linksTo(name))
                                + join(
                                        "page",
                                        "s ON s.page_id = l.pl_from AND s.page_is_redirect = 0 AND s.page_namespace"
                                                + inArticleSpace))
                .add(" LIMIT " + limit);
    }

    /** Each click from the titles to the targets. The other links are passed over in the index, unresolved. */
    Sql between(List<String> titles, List<String> targets) {
        boolean via = tables.viaLinkTarget();
        Sql sql = new Sql()
                .add("SELECT s.page_namespace, s.page_title, n.goal_namespace, n.goal_title" + fromLinksOfSources()
                        + " " + tables.dialect().orderedJoin() + " (");
        forEachName(
                sql,
                targets,
                name -> "g.page_namespace AS goal_namespace, g.page_title AS goal_title, "
                        + (via ? "k.lt_id" : name + ".page_namespace, " + name + ".page_title"),
                name -> "");
        sql.add(") n ON " + (via ? "n.lt_id = l.pl_target_id" : linksTo("n")) + " WHERE ");
        return articlesNamed(sql, "s", titles);
    }

    /** The articles from a title on, in the index's order, one title a row. */
    Sql articlesFrom(String title, int limit) {
        return new Sql()
                .add("SELECT page_namespace, page_title FROM " + tables.name("page") + " WHERE page_namespace = "
                        + namespaces.numberOf(title) + " AND page_namespace" + inArticleSpace
                        + " AND page_is_redirect = 0 AND page_title >= ")
                .bind(List.of(namespaces.stored(title)))
                .add(" ORDER BY page_title LIMIT " + limit);
    }

    /** Selects once for the articles {@code g} under their own titles, and once for the redirects {@code a} to them. */
    private Sql forEachName(Sql sql, List<String> titles, UnaryOperator<String> columns, UnaryOperator<String> joins) {
        for (String name : List.of("g", "a")) {
            boolean alias = name.equals("a");
            sql.add((alias ? " UNION ALL " : "") + "SELECT " + columns.apply(name) + " FROM " + tables.name("page")
                    + " g");
            if (alias) {
                sql.add(join(
                                "redirect",
                                "d ON d.rd_namespace = g.page_namespace AND d.rd_title = g.page_title AND COALESCE(d.rd_interwiki, '') = ''")
                        + join(
                                "page",
                                "a ON a.page_id = d.rd_from AND a.page_is_redirect = 1 AND a.page_namespace"
                                        + inArticleSpace));
            }
            if (tables.viaLinkTarget()) {
                sql.add(join(
                        "linktarget",
                        "k ON k.lt_namespace = " + name + ".page_namespace AND k.lt_title = " + name + ".page_title"));
            }
            articlesNamed(sql.add(joins.apply(name) + " WHERE "), "g", titles);
        }
        return sql;
    }

    private String linksTo(String page) {
        return tables.viaLinkTarget()
                ? "l.pl_target_id = k.lt_id"
                : "l.pl_namespace = " + page + ".page_namespace AND l.pl_title = " + page + ".page_title";
    }

    private String fromLinksOfSources() {
        return " FROM " + tables.name("page") + " s" + join("pagelinks", "l ON l.pl_from = s.page_id");
    }

    private static String selectResolved(String first) {
        return "SELECT " + first + ".page_namespace, " + first + ".page_title,"
                + " COALESCE(r.page_namespace, t.page_namespace), COALESCE(r.page_title, t.page_title)";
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

    private String join(String table, String aliasAndCondition) {
        return " " + tables.dialect().orderedJoin() + " " + tables.name(table) + " " + aliasAndCondition;
    }

    private Sql articlesNamed(Sql sql, String page, Collection<String> titles) {
        return named(sql.add(page + ".page_is_redirect = 0 AND "), page, titles);
    }

    /** Gives the namespace with each title, because it leads the index. */
    private Sql named(Sql sql, String page, Collection<String> titles) {
        Map<Integer, List<String>> byNamespace = titles.stream()
                .filter(title -> namespaces.prefix(namespaces.numberOf(title)) != null)
                .collect(Collectors.groupingBy(
                        namespaces::numberOf, Collectors.mapping(namespaces::stored, Collectors.toList())));
        String separator = "(";
        for (Map.Entry<Integer, List<String>> group : byNamespace.entrySet()) {
            sql.add(separator + page + ".page_namespace = " + group.getKey() + " AND " + page + ".page_title IN (")
                    .bind(group.getValue())
                    .add(")");
            separator = " OR ";
        }
        return sql.add(byNamespace.isEmpty() ? "1 = 0" : ")");
    }
}
