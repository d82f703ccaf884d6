package io.github.wikigame.snapshot.internal.dump;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.title.Namespaces;
import io.github.wikigame.snapshot.internal.build.GraphBuilder;
import io.github.wikigame.snapshot.internal.format.UpdateState;
import io.github.wikigame.snapshot.internal.format.WikiVersion;
import io.github.wikigame.snapshot.internal.io.TaskGroup;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a wiki's dumps into a {@link GraphBuilder}, one table after another, since each needs the ones before. The tables are
 * not dumped at one moment, so a row that names what another table lacks is skipped and counted.
 */
public final class DumpImport {
    static final List<String> LINK_TARGET_COLUMNS = List.of("lt_id", "lt_namespace", "lt_title");

    private static final int RESOLVERS = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

    private final DumpSet dumps;
    private final GraphBuilder graph;
    private final ObjDoubleConsumer<String> progress;
    private final Namespaces namespaces;
    private final IdMap titleByPageId = new IdMap();
    private IdMap articleByTargetId = new IdMap();
    private long redirectsWithoutRow;

    /** Takes the dumps, the namespaces that hold articles, and an empty graph. */
    public DumpImport(DumpSet dumps, Namespaces namespaces, GraphBuilder graph, ObjDoubleConsumer<String> progress) {
        this.dumps = dumps;
        this.graph = graph;
        this.progress = progress;
        this.namespaces = namespaces;
    }

    /** Fills the graph, and returns the wiki and the day that the dumps are of. */
    public WikiVersion run() {
        if (read("page", List.of("page_id", "page_namespace", "page_title", "page_is_redirect"), this::addPage) == 0) {
            throw empty("page");
        }
        read("redirect", List.of("rd_from", "rd_namespace", "rd_title", "rd_interwiki"), this::addRedirect);
        graph.skip("redirect pages without a redirect row", redirectsWithoutRow);
        boolean byId = dumps.needsLinkTargets();
        long targets = byId ? read("linktarget", LINK_TARGET_COLUMNS, this::addLinkTarget) : 0;
        long links = readLinks(byId);
        if (byId && targets == 0 && links > 0) {
            throw empty("linktarget");
        }
        // The categories read the link targets again, so that the heap never holds two maps of their ids.
        articleByTargetId = new IdMap();
        new ClassImport(dumps, graph, titleByPageId, progress).run();
        graph.setUpdateState(new UpdateState(
                dumps.isDated() ? UpdateState.Basis.DUMP : UpdateState.Basis.UNDATED_DUMP, namespaces.names()));
        graph.setArticleBase(dumps.table("page").articleBase().orElse(null));
        return dumps.version();
    }

    /** Reads a table whose second and third wanted columns are a namespace and a title, and counts its rows. */
    private long read(String table, List<String> columns, RowHandler handler) {
        TitleCell title = new TitleCell(namespaces);
        return dumps.table(table)
                .forEachRow(columns, progress, (rows, row) -> handler.handle(rows, row, title.read(rows, row)));
    }

    private void addPage(RowBatch rows, int row, TitleCell cell) {
        long id = rows.number(row, 0);
        if (titleByPageId.get(id) != IdMap.UNKNOWN) {
            graph.skip("pages whose id is taken", 1);
            return;
        }
        int title = cell.addTo(graph.titles());
        if (title >= 0 && graph.role(title) != GraphBuilder.NOTHING) {
            graph.skip("pages whose title is taken", 1);
            title = IdMap.OTHER;
        } else if (title >= 0) {
            boolean isRedirect = rows.number(row, 3) != 0;
            graph.setRole(title, isRedirect ? GraphBuilder.DEAD_REDIRECT : GraphBuilder.ARTICLE);
            redirectsWithoutRow += isRedirect ? 1 : 0;
        } else if (cell.isInArticleSpace()) {
            graph.skip("pages with an empty or overlong title", 1);
        }
        titleByPageId.put(id, title);
    }

    private void addRedirect(RowBatch rows, int row, TitleCell cell) {
        int title = titleByPageId.get(rows.number(row, 0));
        if (title == IdMap.UNKNOWN) {
            graph.skip("redirect rows without a page", 1);
        } else if (title >= 0 && graph.role(title) != GraphBuilder.DEAD_REDIRECT) {
            graph.skip("redirect rows of a page that is no redirect", 1);
        } else if (title >= 0) {
            redirectsWithoutRow--;
            int target = rows.textLength(row, 3) == 0 ? cell.findIn(graph.titles()) : -1;
            if (target >= 0) {
                graph.setRole(title, target + 1);
            }
        }
    }

    private void addLinkTarget(RowBatch rows, int row, TitleCell cell) {
        articleByTargetId.put(rows.number(row, 0), articleFor(cell));
    }

    private long readLinks(boolean byId) {
        TaskGroup tasks = new TaskGroup();
        Pipe<RowBatch> batches = dumps.table("pagelinks")
                .rows(
                        byId ? List.of("pl_from", "pl_target_id") : List.of("pl_from", "pl_namespace", "pl_title"),
                        tasks,
                        progress);
        Pipe<IntBuffer> resolved = new Pipe<>(RESOLVERS);
        LongAdder count = new LongAdder();
        for (int i = 0; i < RESOLVERS; i++) {
            TitleCell cell = byId ? null : new TitleCell(namespaces);
            tasks.add("resolve", () -> {
                batches.forEach(rows -> {
                    resolved.put(resolve(rows, cell));
                    count.add(rows.size());
                });
                resolved.end();
            });
        }
        tasks.add("write", () -> resolved.forEach(pairs -> graph.addLinks(pairs.array(), pairs.limit())));
        tasks.run();
        return count.sum();
    }

    /** Ignores {@code pl_from_namespace}, which can be stale. Takes no cell where rows name their targets by id. */
    private IntBuffer resolve(RowBatch rows, @Nullable TitleCell cell) {
        int[] pairs = new int[2 * rows.size()];
        int ints = 0;
        int withoutPage = 0;
        int withoutTarget = 0;
        for (int row = 0; row < rows.size(); row++) {
            int from = titleByPageId.get(rows.number(row, 0));
            if (from == IdMap.UNKNOWN) {
                withoutPage++;
            } else if (from >= 0 && graph.role(from) == GraphBuilder.ARTICLE) {
                int to = cell == null ? articleByTargetId.get(rows.number(row, 1)) : articleFor(cell.read(rows, row));
                withoutTarget += to == IdMap.UNKNOWN ? 1 : 0;
                pairs[ints] = from;
                pairs[ints + 1] = to;
                ints += to >= 0 ? 2 : 0;
            }
        }
        graph.skip("links without a page", withoutPage);
        graph.skip("links without a link target", withoutTarget);
        return IntBuffer.wrap(pairs, 0, ints);
    }

    private int articleFor(TitleCell cell) {
        int title = cell.findIn(graph.titles());
        return title < 0 ? IdMap.OTHER : graph.articleFor(title);
    }

    private WikiSourceException empty(String table) {
        return new WikiSourceException(dumps.table(table).path()
                + " has no rows, so no game could be played. Dump or download the table again.");
    }

    private interface RowHandler {
        void handle(RowBatch rows, int row, TitleCell title);
    }
}
