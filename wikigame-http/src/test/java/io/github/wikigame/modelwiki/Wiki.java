package io.github.wikigame.modelwiki;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The link tables, in memory. A node is a title that exists or is linked, and nodes are numbered in the database's
 * title order. A negative number is no node.
 */
final class Wiki {
    private static final int[] NONE = {};
    private static final int PAGE_LEN_COLUMN = 9;

    private final String[] keys;
    private final int[] pageIds;
    private final int[] lengths;
    private final int[] redirectTargets;
    private final int[] nodeOfPageId;
    private final int[][] links;
    private final int[][] linksHere;
    private final int[][] redirects;

    private record Row(String table, int id, String key, int length) {}

    Wiki(Tables tables) throws IOException {
        List<Row> rows = rowsByTitle(tables);
        int ids = rows.stream().mapToInt(Row::id).max().orElse(0) + 1;
        keys = rows.stream().map(Row::key).distinct().toArray(String[]::new);
        pageIds = new int[keys.length];
        lengths = new int[keys.length];
        nodeOfPageId = noNodes(ids);
        int[] nodeOfTargetId = noNodes(ids);
        int[] redirectOfPageId = noNodes(ids);
        int node = 0;
        for (Row row : rows) {
            if (!row.key().equals(keys[node])) {
                node++;
            }
            switch (row.table()) {
                case "linktarget" -> nodeOfTargetId[row.id()] = node;
                case "redirect" -> redirectOfPageId[row.id()] = node;
                default -> {
                    nodeOfPageId[row.id()] = node;
                    pageIds[node] = row.id();
                    lengths[node] = row.length();
                }
            }
        }
        rows.clear(); // to make room for the links
        redirectTargets = IntStream.of(pageIds).map(id -> redirectOfPageId[id]).toArray();
        links = readLinks(tables, nodeOfTargetId);
        linksHere = reversed(this::links);
        redirects = reversed(from -> isRedirect(from) ? new int[] {redirectTarget(from)} : NONE);
    }

    private static List<Row> rowsByTitle(Tables tables) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (String table : List.of("page", "linktarget", "redirect")) {
            tables.read(
                    table,
                    (columns, title) ->
                            rows.add(new Row(table, columns[0], Keys.of(columns[1], title), columns[PAGE_LEN_COLUMN])));
        }
        rows.sort(Comparator.comparing(Row::key));
        return rows;
    }

    private static int[] noNodes(int size) {
        return IntStream.generate(() -> -1).limit(size).toArray();
    }

    private int[][] readLinks(Tables tables, int[] nodeOfTargetId) throws IOException {
        int[][] lists = new int[keys.length][];
        int[] sizes = new int[keys.length];
        Arrays.fill(lists, NONE);
        tables.read("pagelinks", (columns, noTitle) -> {
            int from = nodeOfPageId[columns[0]];
            if (sizes[from] == lists[from].length) {
                lists[from] = Arrays.copyOf(lists[from], sizes[from] * 5 / 4 + 4);
            }
            lists[from][sizes[from]++] = nodeOfTargetId[columns[2]];
        });
        for (int node = 0; node < keys.length; node++) {
            lists[node] = Arrays.copyOf(lists[node], sizes[node]);
            Arrays.sort(lists[node]);
        }
        return lists;
    }

    /** Lists each node's sources in page id order. */
    private int[][] reversed(IntFunction<int[]> targets) {
        int[] sizes = new int[keys.length];
        for (int from = 0; from < keys.length; from++) {
            for (int to : targets.apply(from)) {
                sizes[to]++;
            }
        }
        int[][] sources = IntStream.of(sizes)
                .mapToObj(size -> size == 0 ? NONE : new int[size])
                .toArray(int[][]::new);
        for (int id = nodeOfPageId.length - 1; id > 0; id--) {
            int from = nodeOfPageId[id];
            for (int to : from < 0 ? NONE : targets.apply(from)) {
                sources[to][--sizes[to]] = from;
            }
        }
        return sources;
    }

    int find(String key) {
        return Arrays.binarySearch(keys, key);
    }

    /** Lists the pages whose keys start with this one, in title order. */
    IntStream startingWith(String key) {
        int found = find(key);
        return IntStream.range(found < 0 ? -found - 1 : found, keys.length)
                .takeWhile(node -> keys[node].startsWith(key))
                .filter(this::exists);
    }

    int findPageId(int id) {
        return id > 0 && id < nodeOfPageId.length ? nodeOfPageId[id] : -1;
    }

    String key(int node) {
        return keys[node];
    }

    int namespace(int node) {
        return Keys.namespace(keys[node]);
    }

    boolean exists(int node) {
        return node >= 0 && pageIds[node] > 0;
    }

    int pageId(int node) {
        return pageIds[node];
    }

    int length(int node) {
        return lengths[node];
    }

    boolean isRedirect(int node) {
        return node >= 0 && redirectTargets[node] >= 0;
    }

    int redirectTarget(int node) {
        return redirectTargets[node];
    }

    /** In title order. */
    int[] links(int node) {
        return links[node];
    }

    /** In page id order. */
    int[] linksHere(int node) {
        return node < 0 ? NONE : linksHere[node];
    }

    /** In page id order. */
    int[] redirects(int node) {
        return redirects[node];
    }

    /** Gives a node as replies do, with those of {@code pageid}, {@code title} and {@code redirect} that are named. */
    Map<String, Object> describe(int node, List<String> fields) {
        Map<String, Object> page = Json.object();
        if (fields.contains("pageid")) {
            page.put("pageid", pageIds[node]);
        }
        if (fields.contains("title")) {
            page.put("ns", namespace(node));
            page.put("title", Keys.title(keys[node]));
        }
        if (fields.contains("redirect")) {
            page.put("redirect", isRedirect(node));
        }
        return page;
    }
}
