package io.github.wikigame.modelwiki;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** The modules that list links, each as a prop or as a generator. All the pages asked about share one limit. */
enum LinkModule {
    /** By the source's page id, then the target's title. */
    LINKS("pl") {
        @Override
        List<String> fields(Parameters parameters) {
            return List.of("title");
        }

        @Override
        List<Scan> scans(Wiki wiki, List<Integer> pages, Parameters parameters, String prefix) {
            boolean descending = parameters
                    .values(prefix + "dir", "", "ascending", "descending")
                    .contains("descending");
            List<String> titles = parameters.values(prefix + "titles", "");
            int[] wanted = titles.stream()
                    .map(Keys::parse)
                    .filter(Objects::nonNull)
                    .mapToInt(wiki::find)
                    .sorted()
                    .toArray();
            IntPredicate filter = inNamespaces(wiki, parameters.namespaces(prefix))
                    .and(node -> titles.isEmpty() || Arrays.binarySearch(wanted, node) >= 0);
            Comparator<Integer> byId = Comparator.comparingInt(wiki::pageId);
            return pages.stream()
                    .sorted(descending ? byId.reversed() : byId)
                    .map(page -> new Scan(page, descending ? reversed(wiki.links(page)) : wiki.links(page), filter))
                    .toList();
        }
    },

    /** By the target's title, then the source's namespace if some are asked for, then the source's page id. */
    LINKSHERE("lh") {
        @Override
        List<String> fields(Parameters parameters) {
            return parameters.values("lhprop", "pageid|title|redirect", "pageid", "title", "redirect");
        }

        @Override
        List<Scan> scans(Wiki wiki, List<Integer> pages, Parameters parameters, String prefix) {
            List<String> show = parameters.values(prefix + "show", "", "redirect", "!redirect");
            if (show.size() > 1) {
                throw new ApiError("show", "These values exclude each other.");
            }
            IntPredicate shown = node -> show.isEmpty() || show.contains("redirect") == wiki.isRedirect(node);
            List<IntPredicate> passes = parameters.namespaces(prefix).stream()
                    .map(namespace -> inNamespaces(wiki, List.of(namespace)).and(shown))
                    .toList();
            return byTitle(pages, wiki::linksHere, passes.isEmpty() ? List.of(shown) : passes);
        }
    },

    /** By the target's title, then the source's page id. */
    REDIRECTS("rd") {
        @Override
        List<String> fields(Parameters parameters) {
            return parameters.values("rdprop", "pageid|title", "pageid", "title");
        }

        @Override
        List<Scan> scans(Wiki wiki, List<Integer> pages, Parameters parameters, String prefix) {
            return byTitle(pages, wiki::redirects, List.of(inNamespaces(wiki, parameters.namespaces(prefix))));
        }
    };

    /** A page that was asked about, and a node that was found for it. */
    record Row(int page, int found) {}

    /** One reply's rows, and where the next starts, which is null at the end. */
    record Rows(List<Row> rows, Position next) {}

    /** One pass over one page's list. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Scan(int page, int[] nodes, IntPredicate filter) {}

    private final String prefix;

    LinkModule(String prefix) {
        this.prefix = prefix;
    }

    static LinkModule named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    String prefix() {
        return prefix;
    }

    /** What a prop tells of each node that it finds. */
    abstract List<String> fields(Parameters parameters);

    /** All that the module would find without a limit, in its order. */
    abstract List<Scan> scans(Wiki wiki, List<Integer> pages, Parameters parameters, String prefix);

    /** Takes the prefix of the module's parameters, which for a generator starts with g. */
    Rows read(Wiki wiki, List<Integer> pages, Parameters parameters, String prefix) {
        List<Scan> scans = scans(wiki, pages, parameters, prefix);
        int limit = parameters.limit(prefix, Parameters.MAX_ROWS);
        Position start = parameters.position(prefix);
        List<Row> rows = new ArrayList<>();
        for (int outer = start.outer(); outer < scans.size(); outer++) {
            Scan scan = scans.get(outer);
            for (int inner = outer == start.outer() ? start.inner() : 0; inner < scan.nodes().length; inner++) {
                int node = scan.nodes()[inner];
                if (scan.filter().test(node)) {
                    if (rows.size() == limit) {
                        return new Rows(rows, new Position(outer, inner));
                    }
                    rows.add(new Row(scan.page(), node));
                }
            }
        }
        return new Rows(rows, null);
    }

    static IntPredicate inNamespaces(Wiki wiki, List<Integer> namespaces) {
        return node -> namespaces.isEmpty() || namespaces.contains(wiki.namespace(node));
    }

    private static List<Scan> byTitle(List<Integer> pages, IntFunction<int[]> lists, List<IntPredicate> passes) {
        return pages.stream()
                .sorted()
                .flatMap(page -> passes.stream().map(filter -> new Scan(page, lists.apply(page), filter)))
                .toList();
    }

    private static int[] reversed(int[] nodes) {
        int[] reversed = new int[nodes.length];
        Arrays.setAll(reversed, i -> nodes[nodes.length - 1 - i]);
        return reversed;
    }
}
