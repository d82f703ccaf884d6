package io.github.wikigame.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.Rules;
import io.github.wikigame.snapshot.internal.build.GraphBuilder;
import io.github.wikigame.snapshot.internal.build.TempLinkFile;
import io.github.wikigame.snapshot.internal.format.TitleIndex;

/** Reads a user's own graph into a {@link GraphBuilder}. */
final class ListImport implements SnapshotImporter.LinkList {
    private final GraphBuilder graph;
    private final int[] pairs = new int[TempLinkFile.BLOCK_INTS];
    private int ints;

    ListImport(GraphBuilder graph) {
        this.graph = graph;
    }

    @Override
    public void page(String title) {
        pageNumber(title);
    }

    @Override
    public void link(String from, String to) {
        int source = pageNumber(from);
        int target = pageNumber(to);
        pairs[ints++] = source;
        pairs[ints++] = target;
        if (ints == pairs.length) {
            finish();
        }
    }

    @Override
    public void redirect(String from, String to) {
        int title = number(from);
        int role = number(to) + 1;
        if (graph.role(title) <= 0) {
            graph.setRole(title, role);
        } else if (graph.role(title) != role) {
            graph.skip("further targets of one redirect", 1);
        }
    }

    @Override
    public void category(String page, String name) {
        // A name is stored as rules hold it, or none could ban it.
        byte[] cleaned = Rules.none().avoidingCategory(name).categories().get(0).getBytes(UTF_8);
        graph.classes().addMember(graph.classes().names().add(cleaned, 0, cleaned.length), pageNumber(page));
    }

    @Override
    public void disambiguation(String page) {
        graph.classes().addDisambiguation(pageNumber(page));
    }

    void finish() {
        graph.addLinks(pairs, ints);
        ints = 0;
    }

    private int pageNumber(String title) {
        int number = number(title);
        if (graph.role(number) == GraphBuilder.NOTHING) {
            graph.setRole(number, GraphBuilder.ARTICLE);
        }
        return number;
    }

    private int number(String title) {
        byte[] bytes = title.getBytes(UTF_8);
        if (bytes.length == 0 || bytes.length > TitleIndex.MAX_BYTES) {
            throw new InvalidTitleException(
                    title, bytes.length == 0 ? "it is empty" : "it is longer than " + TitleIndex.MAX_BYTES + " bytes");
        }
        return graph.titles().add(bytes, 0, bytes.length);
    }
}
