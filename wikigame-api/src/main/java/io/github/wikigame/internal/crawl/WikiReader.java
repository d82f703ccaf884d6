package io.github.wikigame.internal.crawl;

import io.github.wikigame.internal.source.Call;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a wiki page by page, and what has changed on it. Each method blocks and, unless it says otherwise, makes one
 * request. A <em>cursor</em> says where a list goes on, and is empty at its start.
 */
public interface WikiReader {
    /**
     * Says which wiki this is and what time it is there.
     *
     * @param since from when to start listing changes, if they are wanted
     * @param sample up to 50 titles, whose absence would show that this is another wiki than expected
     */
    Survey survey(@Nullable Instant since, List<String> sample, Call call);

    /** Lists changes from a time on, in all namespaces. It may be called only after {@link #survey}. */
    Changes changes(Instant since, String cursor, Call call);

    /** Answers a query, or the next part of it. It may be called only after {@link #survey}. */
    PageBatch read(PageQuery query, Scope scope, String cursor, Call call);

    /** What a source implements that has such a reader. */
    interface Source {
        /** Returns the reader, which shares the source's login, pace and retries. */
        WikiReader reader();
    }
}
