package io.github.wikigame.snapshot;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiSourceException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An open snapshot file: its header, and its sections mapped. */
final class SnapshotFile {
    private final Path path;
    private final Header header;
    private final Map<Section, Column> columns = new EnumMap<>(Section.class);

    private SnapshotFile(Path path, FileChannel channel, int segmentBits) throws IOException {
        this.path = path;
        ByteBuffer first = ByteBuffer.allocate(Header.BYTES);
        channel.read(first, 0);
        this.header = Header.read(first.flip(), path, channel.size());
        long position = Header.BYTES;
        for (Section section : Section.values()) {
            Header.Extent extent = header.extents().get(columns.size());
            columns.put(section, new Column(channel, position, extent, segmentBits));
            position += extent.bytes();
        }
        long pages = column(Section.PAGE_NAMES).count();
        if (pages > TitleTable.MAX_TITLES
                || column(Section.REACH).count() != pages
                || column(Section.LINK_STARTS).count() != pages + 1
                || column(Section.BACKLINK_STARTS).count() != pages + 1) {
            throw damaged(path, "its sections disagree on the number of articles", null);
        }
    }

    static SnapshotFile open(Path path, int segmentBits) {
        try (FileChannel channel = FileChannel.open(path)) {
            return new SnapshotFile(path, channel, segmentBits);
        } catch (IOException e) {
            throw FileFaults.reading(path, e);
        }
    }

    static WikiSourceException damaged(Path path, String how, @Nullable Throwable cause) {
        return new WikiSourceException(
                path + " is damaged: " + how + ". Copy it again, or import the dump again.", cause);
    }

    Path path() {
        return path;
    }

    Header header() {
        return header;
    }

    Column column(Section section) {
        return requireNonNull(columns.get(section));
    }

    void verify() {
        columns.forEach((section, column) -> {
            if (!column.matchesChecksum()) {
                throw damaged(path, "its section " + section + " fails its checksum", null);
            }
        });
    }
}
