package io.github.wikigame.xml.internal;

import io.github.wikigame.snapshot.internal.build.GraphBuilder;
import io.github.wikigame.snapshot.internal.io.Storage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjDoubleConsumer;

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
    private boolean hasArticles;

    PendingPages(GraphBuilder graph, Storage storage) {
        this.graph = graph;
        this.storage = storage;
    }

    /** Takes an article with the targets of its links, or a redirect with its own. */
    synchronized void add(byte[] title, long second, boolean redirect, List<byte[]> targets) {
        int page = graph.titles().add(title, 0, title.length);
        if (graph.role(page) != GraphBuilder.NOTHING) {
            graph.skip("older copies of a page", 1);
            if (second <= seconds[page]) {
                return;
            }
        }
        if (page == seconds.length) {
            seconds = Arrays.copyOf(seconds, page + page / 2);
        }
        seconds[page] = second;
        hasArticles |= !redirect;
        graph.setRole(page, redirect ? GraphBuilder.DEAD_REDIRECT : GraphBuilder.ARTICLE);
        makeRoom(2 * Integer.BYTES
                + Long.BYTES
                + targets.stream()
                        .mapToInt(target -> Short.BYTES + target.length)
                        .sum());
        block.putInt(page).putLong(second).putInt(targets.size());
        targets.forEach(target -> block.putShort((short) target.length).put(target));
    }

    synchronized boolean hasArticles() {
        return hasArticles;
    }

    /** Gives the graph the links and redirects whose targets are pages. */
    synchronized void resolve(ObjDoubleConsumer<String> progress) throws IOException {
        flush();
        long position = 0;
        for (int size : blockSizes) {
            storage.read(block.clear().limit(size), position);
            for (block.flip(); block.hasRemaining(); ) {
                resolvePage();
            }
            position += size;
            progress.accept("Resolving links", (double) position / (double) written);
        }
    }

    private void resolvePage() {
        int page = block.getInt();
        boolean newest = block.getLong() == seconds[page];
        for (int left = block.getInt(); left > 0; left--) {
            int length = block.getShort();
            int target = newest ? graph.titles().find(block.array(), block.position(), length) : -1;
            block.position(block.position() + length);
            if (target >= 0 && graph.role(page) != GraphBuilder.ARTICLE) {
                graph.setRole(page, target + 1);
            } else if (target >= 0 && target != page) {
                graph.addLink(page, target);
            }
        }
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
}
