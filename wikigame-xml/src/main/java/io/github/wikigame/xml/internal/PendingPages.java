package io.github.wikigame.xml.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.snapshot.internal.build.GraphBuilder;
import io.github.wikigame.snapshot.internal.io.Storage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Numbers pages as they come, and keeps what they point to on disk until all are known. So the title of a red link never
 * enters the heap's table. Of a page that comes twice, as when parts overlap, the newer counts. Thread-safe.
 */
final class PendingPages {
    private static final int BLOCK_BYTES = 1 << 20;

    private final GraphBuilder graph;
    private final Storage storage;
    private ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES);
    private final List<Integer> blockSizes = new ArrayList<>();
    private long written;
    private long[] seconds = new long[1024];
    private long[] revisions = new long[1024];
    private final BitSet doubtful = new BitSet();
    private boolean hasArticles;

    PendingPages(GraphBuilder graph, Storage storage) {
        this.graph = graph;
        this.storage = storage;
    }

    /** Takes an article with the targets of its links, or a redirect with its own. */
    synchronized void add(byte[] title, DumpPage.Revision revision, Kind kind, List<byte[]> targets) {
        int page = graph.titles().add(title, 0, title.length);
        if (graph.role(page) != GraphBuilder.NOTHING) {
            graph.skip("older copies of a page", 1);
            if (!revision.isNewerThan(seconds[page], revisions[page])) {
                return;
            }
        }
        if (page == seconds.length) {
            seconds = Arrays.copyOf(seconds, page + page / 2);
            revisions = Arrays.copyOf(revisions, seconds.length);
        }
        seconds[page] = revision.second();
        revisions[page] = revision.id();
        doubtful.set(page, kind == Kind.DOUBTFUL);
        hasArticles |= kind != Kind.REDIRECT;
        graph.setRole(page, kind == Kind.REDIRECT ? GraphBuilder.DEAD_REDIRECT : GraphBuilder.ARTICLE);
        makeRoom(2 * Integer.BYTES
                + 2 * Long.BYTES
                + targets.stream()
                        .mapToInt(target -> Short.BYTES + target.length)
                        .sum());
        block.putInt(page).putLong(revision.second()).putLong(revision.id()).putInt(targets.size());
        targets.forEach(target -> block.putShort((short) target.length).put(target));
    }

    synchronized boolean hasArticles() {
        return hasArticles;
    }

    /** Makes each doubtful page a redirect. */
    synchronized void takeDoubtfulForRedirects() {
        doubtful.stream().forEach(page -> graph.setRole(page, GraphBuilder.DEAD_REDIRECT));
    }

    /** Gives the graph the links and redirects whose targets are pages, as they stand or as the wiki would spell them. */
    synchronized void resolve(UnaryOperator<String> spelling, ObjDoubleConsumer<String> progress) throws IOException {
        flush();
        long position = 0;
        for (int size : blockSizes) {
            storage.read(block.clear().limit(size), position);
            for (block.flip(); block.hasRemaining(); ) {
                resolvePage(spelling);
            }
            position += size;
            progress.accept("Resolving links", (double) position / (double) written);
        }
    }

    private void resolvePage(UnaryOperator<String> spelling) {
        int page = block.getInt();
        long second = block.getLong();
        boolean newest = block.getLong() == revisions[page] && second == seconds[page];
        for (int i = 0, count = block.getInt(); i < count; i++) {
            int length = block.getShort();
            boolean counts = newest && (i == 0 || graph.role(page) == GraphBuilder.ARTICLE);
            int target = counts ? find(length, spelling) : -1;
            block.position(block.position() + length);
            if (target >= 0 && graph.role(page) != GraphBuilder.ARTICLE) {
                graph.setRole(page, target + 1);
            } else if (target >= 0 && target != page) {
                graph.addLink(page, target);
            }
        }
    }

    private int find(int length, UnaryOperator<String> spelling) {
        int page = graph.titles().find(block.array(), block.position(), length);
        // Only a letter outside ASCII can have another spelling.
        return page >= 0 || IntStream.range(0, length).allMatch(i -> block.get(block.position() + i) >= 0)
                ? page
                : graph.titles().find(spelling.apply(new String(block.array(), block.position(), length, UTF_8)));
    }

    private void makeRoom(int bytes) {
        if (block.remaining() < bytes) {
            flush();
        }
        if (block.capacity() < bytes) {
            block = ByteBuffer.allocate(bytes);
        }
    }

    private void flush() {
        int size = block.position();
        storage.write(block.flip(), written);
        blockSizes.add(size);
        written += size;
        block.clear();
    }

    /** What a page is. */
    enum Kind {
        ARTICLE,
        REDIRECT,
        /** An article, unless the dump turns out to mark no redirect. Then it redirects to its first target. */
        DOUBTFUL
    }
}
