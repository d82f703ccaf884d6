package io.github.wikigame.snapshot.internal.update;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.crawl.ChangeBatch.Change;
import io.github.wikigame.internal.crawl.CrawlQuestion.ListPages;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.internal.crawl.WikiPage;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.snapshot.internal.build.SnapshotBuild;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The answers that an unfinished crawl or update has paid for, in a file beside the snapshot. Each entry has its length and a
 * checksum, so that one which a kill has cut is dropped with all after it.
 */
final class Journal {

    /** Part of the job, so that work which another release began starts again. */
    private static final int FORMAT = 2;

    private final SnapshotBuild build;
    private final Path file;
    private final String job;

    /** Takes the snapshot's build, what follows its name, and a text that is the same only for work that can use the same answers. */
    Journal(SnapshotBuild build, String suffix, String job) {
        this.build = build;
        this.file = build.file().resolveSibling(build.file().getFileName() + suffix);
        this.job = UUID.nameUUIDFromBytes((FORMAT + job).getBytes(UTF_8)).toString();
    }

    /** Returns the text under which a question's answer is stored. */
    static String keyOf(ListPages question) {
        return question.listing() + " " + question.titles() + question.cursor();
    }

    /** Replaces the file by one without answers. */
    void begin(Start start) throws IOException {
        build.createScratch(file);
        append(out -> {
            out.writeUTF(job);
            out.writeLong(start.time().getEpochSecond());
            out.writeLong(start.clock().getEpochSecond());
            out.writeBoolean(start.database());
            write(List.copyOf(start.newest()), out);
        });
    }

    void add(String key, PageBatch answer) throws IOException {
        append(out -> {
            out.writeUTF(key);
            out.writeUTF(answer.cursor());
            out.writeInt(answer.pages().size());
            for (WikiPage page : answer.pages()) {
                out.writeUTF(page.title());
                out.writeUTF(page.kind().name());
                write(page.links(), out);
                write(page.redirects(), out);
                write(page.categories(), out);
                out.writeBoolean(page.disambiguation());
            }
        });
    }

    /** Gives the reader each key and its answer, and returns their start. Without a journal of this job, that is now. */
    Start replay(Survey now, BiConsumer<String, PageBatch> reader) {
        Start fresh = Start.of(now);
        if (!Files.exists(file)) {
            return fresh;
        }
        try (RandomAccessFile entries = new RandomAccessFile(file.toFile(), "rw")) {
            DataInputStream first = next(entries);
            if (first == null || !first.readUTF().equals(job)) {
                return fresh;
            }
            Start start = startIn(first);
            // The API and a database list pages in different orders, so neither can go on from the other.
            if (start.database() != now.database()) {
                return fresh;
            }
            for (DataInput entry; (entry = next(entries)) != null; ) {
                reader.accept(entry.readUTF(), batchIn(entry));
            }
            return start;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void delete() throws IOException {
        Files.deleteIfExists(file);
    }

    private void append(Content content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        content.write(new DataOutputStream(bytes));
        byte[] entry = bytes.toByteArray();
        ByteBuffer framed = ByteBuffer.allocate(2 * Integer.BYTES + entry.length);
        framed.putInt(entry.length).putInt(checksum(entry)).put(entry);
        Files.write(file, framed.array(), StandardOpenOption.APPEND);
    }

    /** Returns the next entry. Where there is no whole one it cuts the file, so that more can be added. */
    private static @Nullable DataInputStream next(RandomAccessFile entries) throws IOException {
        Call.blocking().checkCancelled();
        long start = entries.getFilePointer();
        long room = entries.length() - start - 2 * Integer.BYTES;
        int length = room < 0 ? 0 : entries.readInt();
        if (length > 0 && length <= room) {
            int checksum = entries.readInt();
            byte[] entry = new byte[length];
            entries.readFully(entry);
            if (checksum(entry) == checksum) {
                return new DataInputStream(new ByteArrayInputStream(entry));
            }
        }
        entries.setLength(start);
        return null;
    }

    private static Start startIn(DataInputStream in) throws IOException {
        return new Start(
                Instant.ofEpochSecond(in.readLong()),
                Instant.ofEpochSecond(in.readLong()),
                in.readBoolean(),
                Set.copyOf(titles(in)),
                Origin.RESUMED);
    }

    private static PageBatch batchIn(DataInput in) throws IOException {
        String cursor = in.readUTF();
        List<WikiPage> pages = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            pages.add(new WikiPage(
                    in.readUTF(),
                    WikiPage.Kind.valueOf(in.readUTF()),
                    titles(in),
                    titles(in),
                    titles(in),
                    in.readBoolean()));
        }
        return new PageBatch(pages, cursor);
    }

    private static void write(List<String> titles, DataOutput out) throws IOException {
        out.writeInt(titles.size());
        for (String title : titles) {
            out.writeUTF(title);
        }
    }

    private static List<String> titles(DataInput in) throws IOException {
        List<String> titles = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            titles.add(in.readUTF());
        }
        return titles;
    }

    private static int checksum(byte[] entry) {
        CRC32C checksum = new CRC32C();
        checksum.update(entry);
        return (int) checksum.getValue();
    }

    /**
     * What the {@link Survey} said before the first answer was read.
     *
     * @param newest the ids of the changes that were listed by then, though they bear no earlier time
     */
    record Start(Instant time, Instant clock, boolean database, Set<String> newest, Origin origin) {
        static Start of(Survey now) {
            Set<String> newest = Stream.ofNullable(now.changes())
                    .flatMap(part -> part.changes().stream())
                    .filter(change -> !change.time().isBefore(now.time()))
                    .map(Change::id)
                    .collect(Collectors.toSet());
            return new Start(now.time(), now.clock(), now.database(), newest, Origin.FRESH);
        }

        /** The time alone cannot tell, since a database's clock stands still at its last change. */
        boolean follows(Change change) {
            return change.time().isBefore(time) || newest.contains(change.id());
        }
    }

    /** Which run read the first answer. */
    enum Origin {
        /** This one, so every answer is newer than its survey. */
        FRESH,
        /** An earlier one, so an answer may be older than a change that this run lists. */
        RESUMED
    }

    private interface Content {
        void write(DataOutput out) throws IOException;
    }
}
