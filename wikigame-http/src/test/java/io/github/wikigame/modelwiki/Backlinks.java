package io.github.wikigame.modelwiki;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** One reply of {@code list=backlinks}, and where the next starts, which is null at the end. */
record Backlinks(Collection<Map<String, Object>> entries, Position next) {
    /** With {@code blredirect}, the direct rows and the rows under redirects get half the limit each. */
    static Backlinks read(Wiki wiki, Parameters parameters) {
        String key = Keys.parse(parameters.text("bltitle", ""));
        if (key == null) {
            throw new ApiError("invalidtitle", "Bad bltitle.");
        }
        boolean follow = parameters.has("blredirect");
        int limit = parameters.limit("bl", follow ? Parameters.MAX_ROWS / 2 : Parameters.MAX_ROWS);
        List<Integer> namespaces = parameters.namespaces("bl");
        if (namespaces.size() > 1) {
            throw new ApiError("badvalue", "Not modelled: several values of blnamespace");
        }
        IntPredicate wanted = LinkModule.inNamespaces(wiki, namespaces);
        Position start = parameters.position("bl");

        int[] direct = IntStream.of(wiki.linksHere(wiki.find(key)))
                .filter(wanted)
                .skip(start.outer())
                .limit(limit + 1)
                .toArray();
        Map<Integer, Map<String, Object>> entries = new LinkedHashMap<>();
        IntStream.of(direct).limit(limit).forEach(node -> entries.put(node, entry(wiki, node)));

        List<LinkModule.Row> indirect = entries.keySet().stream()
                .filter(node -> follow && wiki.isRedirect(node))
                .sorted()
                .flatMap(redirect -> IntStream.of(wiki.linksHere(redirect))
                        .filter(wanted)
                        .mapToObj(node -> new LinkModule.Row(redirect, node)))
                .skip(start.inner())
                .limit(limit + 1)
                .toList();
        indirect.stream()
                .limit(limit)
                .forEach(row -> Json.append(entries.get(row.page()), "redirlinks", entry(wiki, row.found())));

        if (indirect.size() > limit) {
            return new Backlinks(entries.values(), new Position(start.outer(), start.inner() + limit));
        }
        return new Backlinks(entries.values(), direct.length > limit ? new Position(start.outer() + limit, 0) : null);
    }

    private static Map<String, Object> entry(Wiki wiki, int node) {
        return wiki.describe(
                node, wiki.isRedirect(node) ? List.of("pageid", "title", "redirect") : List.of("pageid", "title"));
    }
}
