package io.github.wikigame.modelwiki;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The tables that MediaWiki would fill for pages as an editor wrote them. */
final class WrittenPages implements Tables {
    private final Collection<String> pages;
    private final Map<String, Set<String>> links;
    private final Map<String, String> redirects;

    /** A title has one id, as a page and as a link's target. */
    private final Map<String, Integer> ids = new LinkedHashMap<>();

    WrittenPages(Collection<String> pages, Map<String, Set<String>> links, Map<String, String> redirects) {
        this.pages = pages;
        this.links = links;
        this.redirects = redirects;
        pages.forEach(this::idOf);
        links.values().forEach(targets -> targets.forEach(this::idOf));
        redirects.values().forEach(this::idOf);
    }

    @Override
    public void read(String table, BiConsumer<int[], String> rows) {
        switch (table) {
            case "page" -> pages.forEach(page -> pass(idOf(page), Keys.parse(page), rows));
            case "linktarget" -> ids.forEach((key, id) -> pass(id, key, rows));
            case "redirect" -> redirects.forEach((from, to) -> pass(idOf(from), Keys.parse(to), rows));
            default -> pages.forEach(page -> passLinks(page, rows));
        }
    }

    /** A redirect also links to its target. Links to the page itself and to other wikis are not recorded. */
    private void passLinks(String page, BiConsumer<int[], String> rows) {
        int from = idOf(page);
        Stream.concat(links.getOrDefault(page, Set.of()).stream(), Stream.ofNullable(redirects.get(page)))
                .filter(target -> !Keys.isInterwiki(Keys.parse(target)))
                .map(this::idOf)
                .distinct()
                .filter(to -> to != from || redirects.containsKey(page))
                .forEach(to -> rows.accept(new int[] {from, 0, to}, ""));
    }

    private static void pass(int id, String key, BiConsumer<int[], String> rows) {
        int[] columns = new int[MAX_COLUMNS];
        columns[0] = id;
        columns[1] = Keys.namespace(key);
        rows.accept(columns, key.substring(1));
    }

    private int idOf(String title) {
        return ids.computeIfAbsent(Keys.parse(title), first -> ids.size() + 1);
    }
}
