package io.github.wikigame.jdbc;

import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.title.Namespaces;
import java.util.List;

/**
 * The SQL that reads whole pages and changes, for a snapshot. Links come as they are written, and not as they resolve. Unless
 * said otherwise a row is two titles, as in {@link Statements}, and then the {@link Fact} that it states of the first.
 */
record PageStatements(Tables tables, Statements sql) {
    private static final String UNION = " UNION ALL ";
    private static final String IS_REDIRECT =
            "d.rd_from = s.page_id AND s.page_is_redirect = 1 AND COALESCE(d.rd_interwiki, '') = ''";

    /** One row: the time at which a page was last touched, and the number of articles. */
    Sql totals() {
        return new Sql("SELECT " + tables.dialect().timestamp("MAX(s.page_touched)") + ", SUM(CASE WHEN "
                + sql.isArticle("s") + " THEN 1 ELSE 0 END)" + pages());
    }

    /** The articles after an id, each as its title and its id. */
    Sql articlesAfter(long id, int limit) {
        return new Sql(sql.select("s") + "s.page_id" + pages() + " WHERE " + sql.isArticle("s") + " AND s.page_id > "
                + id + " ORDER BY s.page_id LIMIT " + limit);
    }

    /** What each of the titles is, if it is a page. */
    Sql kinds(List<String> titles) {
        String kind = "CASE s.page_is_redirect WHEN 0 THEN 'ARTICLE' ELSE 'REDIRECT' END";
        return sql.named(new Sql(select("s.page", "s.page", kind) + pages() + " WHERE "), "s.page", titles);
    }

    /** All that a snapshot holds of the titles, in one statement, so that it is of one moment and costs a budget little. */
    Sql contents(List<String> titles, Scope scope, Layout layout) {
        Sql all = kinds(titles);
        facts(all.add(UNION), Fact.LINK, "s.page", sql.linkTarget(), sql.fromLinkTargets(), "s.page", titles);
        String redirects = sql.from("redirect", "d") + sql.join("page", "s ON " + IS_REDIRECT);
        facts(all.add(UNION), Fact.REDIRECTED_FROM, "d.rd", "s.page", redirects, "d.rd", titles);
        if (scope.disambiguation()) {
            String marks = sql.join("page_props", "p ON p.pp_page = s.page_id AND " + Statements.IS_DISAMBIGUATION);
            facts(all.add(UNION), Fact.DISAMBIGUATION, "s.page", "s.page", pages() + marks, "s.page", titles);
        }
        if (scope.categories()) {
            Tables categories = layout.categories();
            boolean via = categories.viaLinkTarget();
            all.add(UNION + sql.select("s") + "0, " + categories.selected(via ? "k.lt_title" : "c.cl_to")
                    + ", 'CATEGORY'"
                    + pages() + sql.join("categorylinks", "c ON c.cl_from = s.page_id")
                    + (via ? sql.join("linktarget", "k ON k.lt_id = c.cl_target_id") : "") + " WHERE ");
            sql.named(all, "s.page", titles);
        }
        return all;
    }

    /** Each article that links to one of the names, and that name. */
    Sql linkers(List<String> names) {
        String from = (tables.viaLinkTarget()
                        ? sql.from("linktarget", "k") + sql.join("pagelinks", "l ON l.pl_target_id = k.lt_id")
                        : sql.from("pagelinks", "l"))
                + sql.join("page", "s ON s.page_id = l.pl_from AND " + sql.isArticle("s"));
        return facts(new Sql(""), Fact.LINK, "s.page", sql.linkTarget(), from, sql.linkTarget(), names);
    }

    /** Each article that includes one of the pages, and that page. The pages may be in any of the namespaces. */
    Sql includers(List<String> pages, Tables layout, Namespaces namespaces) {
        boolean via = layout.viaLinkTarget();
        String page = via ? "k.lt" : "i.tl";
        String from = via
                ? sql.from("linktarget", "k") + sql.join("templatelinks", "i ON i.tl_target_id = k.lt_id")
                : sql.from("templatelinks", "i");
        Sql all = new Sql(sql.select("s") + layout.title(page) + from
                + sql.join("page", "s ON s.page_id = i.tl_from AND " + sql.isArticle("s")) + " WHERE ");
        return new Statements(layout, namespaces).named(all, page, pages);
    }

    /** Each of the titles that is a redirect, and its target. */
    Sql targets(List<String> titles) {
        String from = pages() + sql.join("redirect", "d ON " + IS_REDIRECT);
        return facts(new Sql(""), Fact.LINK, "s.page", "d.rd", from, "s.page", titles);
    }

    /**
     * Each title of any namespace that has changed since a time, with the time and a number that tells changes in one second
     * apart. Only the log tells of a title that is gone.
     */
    Sql changes(String since) {
        Sql all = new Sql("");
        String log = sql.from("logging", "g");
        changed(all, "s.page", "s.page_touched", "s.page_latest", pages(), since)
                .add(" UNION ");
        changed(all, "s.page", "s.page_links_updated", "0", pages(), since).add(" UNION ");
        changed(all, "g.log", "g.log_timestamp", "g.log_id", log, since).add(" UNION ");
        String logged = log + sql.join("page", "s ON s.page_id = g.log_page");
        return changed(all, "s.page", "g.log_timestamp", "g.log_id", logged, since);
    }

    private Sql changed(Sql all, String title, String time, String number, String from, String since) {
        String timestamp = tables.dialect().timestamp(time);
        return all.add("SELECT " + tables.title(title) + ", " + timestamp + ", " + number + from + " WHERE " + title
                        + "_namespace >= 0 AND " + timestamp + " >= ")
                .bind("?", List.of(since));
    }

    /** Adds the rows whose two titles are in the articles' namespaces, and whose key is among some titles. */
    private Sql facts(Sql all, Fact fact, String page, String other, String from, String key, List<String> titles) {
        all.add(select(page, other, "'" + fact + "'") + from + " WHERE " + sql.isInArticleSpace(page) + " AND "
                + sql.isInArticleSpace(other) + " AND ");
        return sql.named(all, key, titles);
    }

    private String select(String page, String other, String fact) {
        return "SELECT " + tables.title(page) + ", " + tables.title(other) + ", " + fact;
    }

    private String pages() {
        return " FROM " + tables.name("page") + " s";
    }

    /** What a row says of a page. For a category, the second title is its stored name. */
    enum Fact {
        ARTICLE,
        REDIRECT,
        LINK,
        REDIRECTED_FROM,
        CATEGORY,
        DISAMBIGUATION
    }
}
