package io.github.wikigame.jdbc;

import java.util.List;

/**
 * The SQL that reads whole pages and changes, for a snapshot. Links come as they are written, and not as they resolve. Unless
 * said otherwise a row is two titles, as in {@link Statements}.
 */
record PageStatements(Tables tables, Statements sql) {
    /** One row: the time at which a page was last touched, and the number of articles. */
    Sql totals() {
        return new Sql()
                .add("SELECT " + tables.dialect().timestamp("MAX(s.page_touched)") + ", SUM(CASE WHEN "
                        + sql.isArticle("s") + " THEN 1 ELSE 0 END) FROM " + tables.name("page") + " s");
    }

    /** The articles after an id, each as its title and its id. */
    Sql articlesAfter(long id, int limit) {
        return new Sql()
                .add(sql.select("s") + "s.page_id FROM " + tables.name("page") + " s WHERE " + sql.isArticle("s")
                        + " AND s.page_id > " + id + " ORDER BY s.page_id LIMIT " + limit);
    }

    /** Each of the titles that is a page, and 1 if it is a redirect. */
    Sql kinds(List<String> titles) {
        return sql.named(
                new Sql().add(sql.select("s") + "s.page_is_redirect FROM " + tables.name("page") + " s WHERE "),
                "s.page",
                titles);
    }

    /** Each of the titles, and each title that it links to. */
    Sql links(List<String> titles) {
        return sql.named(pairs(sql.linkTarget(), sql.fromLinkTargets()), "s.page", titles);
    }

    /** Each article that links to one of the names, and that name. */
    Sql linkers(List<String> names) {
        String from = (tables.viaLinkTarget()
                        ? " FROM " + tables.name("linktarget") + " k"
                                + sql.join("pagelinks", "l ON l.pl_target_id = k.lt_id")
                        : " FROM " + tables.name("pagelinks") + " l")
                + sql.join("page", "s ON s.page_id = l.pl_from AND " + sql.isArticle("s"));
        return sql.named(pairs(sql.linkTarget(), from), sql.linkTarget(), names);
    }

    /** Each of the titles that is a redirect, and its target. */
    Sql targets(List<String> titles) {
        String from = " FROM " + tables.name("page") + " s" + sql.join("redirect", "d ON " + isRedirect());
        return sql.named(pairs("d.rd", from), "s.page", titles);
    }

    /** Each redirect to one of the titles, and that title. */
    Sql redirectsTo(List<String> titles) {
        String from = " FROM " + tables.name("redirect") + " d" + sql.join("page", "s ON " + isRedirect());
        return sql.named(pairs("d.rd", from), "d.rd", titles);
    }

    /** Each of the titles, and the stored name of each category that it is in. */
    Sql categories(List<String> titles, Tables layout) {
        boolean via = layout.viaLinkTarget();
        return sql.named(
                new Sql()
                        .add(sql.select("s") + layout.selected(via ? "k.lt_title" : "c.cl_to") + " FROM "
                                + tables.name("page") + " s" + sql.join("categorylinks", "c ON c.cl_from = s.page_id")
                                + (via ? sql.join("linktarget", "k ON k.lt_id = c.cl_target_id") : "") + " WHERE "),
                "s.page",
                titles);
    }

    /** Each of the titles that is a disambiguation page, one title a row. */
    Sql disambiguationAmong(List<String> titles) {
        return sql.named(
                new Sql()
                        .add(sql.select("s") + "1 FROM " + tables.name("page") + " s"
                                + sql.join(
                                        "page_props", "p ON p.pp_page = s.page_id AND " + Statements.IS_DISAMBIGUATION)
                                + " WHERE "),
                "s.page",
                titles);
    }

    /**
     * Each title that has changed since a time, with the time and a number that tells changes in one second apart. The wiki
     * notes when it last wrote a page's links, which covers templates. Only the log tells of a title that is gone.
     */
    Sql changes(String since) {
        Sql all = new Sql();
        String pages = " FROM " + tables.name("page") + " s";
        String log = " FROM " + tables.name("logging") + " g";
        changed(all, "s.page", "s.page_touched", "s.page_latest", pages, since).add(" UNION ");
        changed(all, "s.page", "s.page_links_updated", "0", pages, since).add(" UNION ");
        changed(all, "g.log", "g.log_timestamp", "g.log_id", log, since).add(" UNION ");
        String logged = log + sql.join("page", "s ON s.page_id = g.log_page");
        return changed(all, "s.page", "g.log_timestamp", "g.log_id", logged, since);
    }

    private Sql changed(Sql all, String title, String time, String number, String from, String since) {
        String timestamp = tables.dialect().timestamp(time);
        return all.add("SELECT " + title + "_namespace, " + tables.selected(title + "_title") + ", " + timestamp + ", "
                        + number + from + " WHERE " + sql.isInArticleSpace(title) + " AND " + timestamp + " >= ")
                .bind("?", List.of(since));
    }

    /** Selects page {@code s} and another title, both in the articles' namespaces. Leaves the WHERE clause open. */
    private Sql pairs(String other, String from) {
        return new Sql()
                .add(sql.select("s") + other + "_namespace, " + tables.selected(other + "_title") + from + " WHERE "
                        + sql.isInArticleSpace("s.page") + " AND " + sql.isInArticleSpace(other) + " AND ");
    }

    private static String isRedirect() {
        return "d.rd_from = s.page_id AND s.page_is_redirect = 1 AND COALESCE(d.rd_interwiki, '') = ''";
    }
}
