package io.github.wikigame.snapshot;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Namespaces;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Reads a wiki's dumps into a {@link Draft}, one table after another, since each needs the ones before. The tables are
 * not dumped at one moment, so a row that names what another table lacks is skipped and counted.
 */
final class DumpImport {
    private static final int RESOLVERS = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

    private final DumpSet dumps;
    private final Draft draft;
    private final ImportListener listener;
    private final Namespaces namespaces;
    private final IdMap titleByPageId = new IdMap();
    private final IdMap articleByTargetId = new IdMap();
    private long redirectsWithoutRow;

    DumpImport(DumpSet dumps, Namespaces namespaces, Draft draft, ImportListener listener) {
        this.dumps = dumps;
        this.draft = draft;
        this.listener = listener;
        this.namespaces = namespaces;
    }

    Edition run() {
        if (read("page", List.of("page_id", "page_namespace", "page_title", "page_is_redirect"), this::addPage) == 0) {
            throw empty("page");
        }
        read("redirect", List.of("rd_from", "rd_namespace", "rd_title", "rd_interwiki"), this::addRedirect);
        draft.skip("redirect pages without a redirect row", redirectsWithoutRow);
        boolean byId = dumps.needsLinkTargets();
        long targets = byId ? read("linktarget", List.of("lt_id", "lt_namespace", "lt_title"), this::addLinkTarget) : 0;
        long links = readLinks(byId);
        if (byId && targets == 0 && links > 0) {
            throw empty("linktarget");
        }
        return dumps.edition();
    }

    /** Reads a table whose second and third wanted columns are a namespace and a title, and counts its rows. */
    private long read(String table, List<String> columns, RowHandler handler) {
        Stages stages = new Stages();
        Pipe<Rows> batches = dumps.table(table).rows(columns, stages, listener);
        LongAdder count = new LongAdder();
        TitleCell title = new TitleCell(namespaces);
        stages.add(
                "resolve",
                () -> batches.forEach(rows -> {
                    for (int row = 0; row < rows.size(); row++) {
                        handler.handle(rows, row, title.read(rows, row));
                    }
                    count.add(rows.size());
                }));
        stages.run();
        return count.sum();
    }

    private void addPage(Rows rows, int row, TitleCell cell) {
        long id = rows.number(row, 0);
        if (titleByPageId.get(id) != IdMap.UNKNOWN) {
            draft.skip("pages whose id is taken", 1);
            return;
        }
        int title = cell.addTo(draft.titles());
        if (title >= 0 && draft.role(title) != Draft.NOTHING) {
            draft.skip("pages whose title is taken", 1);
            title = IdMap.OTHER;
        } else if (title >= 0) {
            boolean isRedirect = rows.number(row, 3) != 0;
            draft.setRole(title, isRedirect ? Draft.DEAD_REDIRECT : Draft.ARTICLE);
            redirectsWithoutRow += isRedirect ? 1 : 0;
        } else if (cell.isInArticleSpace()) {
            draft.skip("pages with an empty or overlong title", 1);
        }
        titleByPageId.put(id, title);
    }

    private void addRedirect(Rows rows, int row, TitleCell cell) {
        int title = titleByPageId.get(rows.number(row, 0));
        if (title == IdMap.UNKNOWN) {
            draft.skip("redirect rows without a page", 1);
        } else if (title >= 0 && draft.role(title) != Draft.DEAD_REDIRECT) {
            draft.skip("redirect rows of a page that is no redirect", 1);
        } else if (title >= 0) {
            redirectsWithoutRow--;
            int target = rows.textLength(row, 3) == 0 ? cell.findIn(draft.titles()) : -1;
            if (target >= 0) {
                draft.setRole(title, target + 1);
            }
        }
    }

    private void addLinkTarget(Rows rows, int row, TitleCell cell) {
        articleByTargetId.put(rows.number(row, 0), articleFor(cell));
    }

    private long readLinks(boolean byId) {
        Stages stages = new Stages();
        Pipe<Rows> batches = dumps.table("pagelinks")
                .rows(
                        byId ? List.of("pl_from", "pl_target_id") : List.of("pl_from", "pl_namespace", "pl_title"),
                        stages,
                        listener);
        Pipe<IntBuffer> resolved = new Pipe<>(RESOLVERS);
        LongAdder count = new LongAdder();
        for (int i = 0; i < RESOLVERS; i++) {
            TitleCell cell = byId ? null : new TitleCell(namespaces);
            stages.add("resolve", () -> {
                batches.forEach(rows -> {
                    resolved.put(resolve(rows, cell));
                    count.add(rows.size());
                });
                resolved.end();
            });
        }
        stages.add("write", () -> resolved.forEach(pairs -> draft.addLinks(pairs.array(), pairs.limit())));
        stages.run();
        return count.sum();
    }

    /** Ignores {@code pl_from_namespace}, which can be stale. Takes no cell where rows name their targets by id. */
    private IntBuffer resolve(Rows rows, @Nullable TitleCell cell) {
        int[] pairs = new int[2 * rows.size()];
        int ints = 0;
        int withoutPage = 0;
        int withoutTarget = 0;
        for (int row = 0; row < rows.size(); row++) {
            int from = titleByPageId.get(rows.number(row, 0));
            if (from == IdMap.UNKNOWN) {
                withoutPage++;
            } else if (from >= 0 && draft.role(from) == Draft.ARTICLE) {
                int to = cell == null ? articleByTargetId.get(rows.number(row, 1)) : articleFor(cell.read(rows, row));
                withoutTarget += to == IdMap.UNKNOWN ? 1 : 0;
                pairs[ints] = from;
                pairs[ints + 1] = to;
                ints += to >= 0 ? 2 : 0;
            }
        }
        draft.skip("links without a page", withoutPage);
        draft.skip("links without a link target", withoutTarget);
        return IntBuffer.wrap(pairs, 0, ints);
    }

    private int articleFor(TitleCell cell) {
        int title = cell.findIn(draft.titles());
        return title < 0 ? IdMap.OTHER : draft.articleFor(title);
    }

    private WikiSourceException empty(String table) {
        return new WikiSourceException(dumps.table(table).path()
                + " has no rows, so no game could be played. Dump or download the table again.");
    }

    private interface RowHandler {
        void handle(Rows rows, int row, TitleCell title);
    }
}
