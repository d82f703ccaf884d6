package io.github.wikigame.snapshot.internal.dump;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.title.CategoryNames;
import io.github.wikigame.snapshot.internal.build.GraphBuilder;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;

/** Reads the optional dumps of categories and page properties, once the pages are known. */
record ClassImport(DumpSet dumps, GraphBuilder graph, IdMap titleByPageId, ObjDoubleConsumer<String> progress) {

    private static final byte[] DISAMBIGUATION = "disambiguation".getBytes(UTF_8);

    void run() {
        if (dumps.has("categorylinks")) {
            readCategories(dumps.table("categorylinks"));
        }
        if (dumps.has("page_props")) {
            dumps.table("page_props").forEachRow(List.of("pp_page", "pp_propname"), progress, this::addProperty);
        }
    }

    /** While a wiki has both columns, a row may fill either. */
    private void readCategories(TableDump table) {
        graph.classes().expectCategories();
        IdMap categoryByTargetId = new IdMap();
        boolean byId = table.has("cl_target_id") && dumps.has("linktarget");
        boolean byName = table.has("cl_to") || !byId;
        long targets = byId ? readLinkTargets(categoryByTargetId) : 0;
        List<String> columns = Stream.of("cl_from", "cl_to", "cl_target_id")
                .filter(column -> (byName || !column.equals("cl_to")) && (byId || !column.equals("cl_target_id")))
                .toList();
        long members = table.forEachRow(columns, progress, (rows, row) -> {
            int title = titleByPageId.get(rows.number(row, 0));
            if (title == IdMap.UNKNOWN) {
                graph.skip("category rows without a page", 1);
            } else if (title >= 0 && graph.role(title) == GraphBuilder.ARTICLE) {
                int named = byName ? categoryIn(rows, row, 1) : IdMap.OTHER;
                int category = named < 0 && byId ? categoryByTargetId.get(rows.number(row, columns.size() - 1)) : named;
                if (category < 0) {
                    graph.skip("category rows without a category", 1);
                } else {
                    graph.classes().addMember(category, title);
                }
            }
        });
        if (!byName && targets == 0 && members > 0) {
            throw new WikiSourceException(dumps.table("linktarget").path()
                    + " has no rows, so no category has a name. Dump or download the table again.");
        }
    }

    private long readLinkTargets(IdMap categories) {
        return dumps.table("linktarget").forEachRow(DumpImport.LINK_TARGET_COLUMNS, progress, (rows, row) -> {
            if (rows.number(row, 1) == CategoryNames.NAMESPACE) {
                categories.put(rows.number(row, 0), categoryIn(rows, row, 2));
            }
        });
    }

    private void addProperty(RowBatch rows, int row) {
        int start = rows.textStart(row, 1);
        if (Arrays.equals(
                rows.text(), start, start + rows.textLength(row, 1), DISAMBIGUATION, 0, DISAMBIGUATION.length)) {
            graph.classes().addDisambiguation(titleByPageId.get(rows.number(row, 0)));
        }
    }

    /** Numbers the name in a cell, after giving it spaces in place of underscores. */
    private int categoryIn(RowBatch rows, int row, int column) {

        int length = rows.textLength(row, column);
        if (length == 0 || length > TitleIndex.MAX_BYTES) {
            return IdMap.OTHER;
        }
        rows.space(row, column);
        return graph.classes().names().add(rows.text(), rows.textStart(row, column), length);
    }
}
