package io.github.wikigame.snapshot.internal.format;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.snapshot.internal.io.FileFaults;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;

/** An open snapshot file: its header, and its sections mapped. */
public final class SnapshotFile {
    private final Path path;
    private final Header header;
    private final Map<Section, MappedArray> sections = new EnumMap<>(Section.class);

    private SnapshotFile(Path path, FileChannel channel, int segmentBits) throws IOException {
        this.path = path;
        ByteBuffer first = ByteBuffer.allocate(Header.BYTES);
        channel.read(first, 0);
        this.header = Header.read(first.flip(), path, channel.size());
        long position = Header.BYTES;
        for (Section section : Section.values()) {
            Header.Extent extent = header.extents().get(sections.size());
            sections.put(section, new MappedArray(channel, position, extent, segmentBits));
            position += extent.bytes();
        }
        long pages = section(Section.PAGE_NAMES).count();
        if (pages > TitleIndex.MAX_TITLES
                || section(Section.REACH).count() != pages
                || section(Section.LINK_STARTS).count() != pages + 1
                || section(Section.BACKLINK_STARTS).count() != pages + 1) {
            throw FileFaults.damaged(path, "its sections disagree on the number of articles", null);
        }
    }

    /** Maps a file, or throws {@link WikiSourceException} if it is no whole snapshot. */
    public static SnapshotFile open(Path path) {
        return open(path, MappedArray.SEGMENT_BITS);
    }

    /** Maps a file in segments of {@code 1 << segmentBits} bytes, so that a small file can have several. */
    public static SnapshotFile open(Path path, int segmentBits) {
        try (FileChannel channel = FileChannel.open(path)) {
            return new SnapshotFile(path, channel, segmentBits);
        } catch (IOException e) {
            throw FileFaults.reading(path, e);
        }
    }

    /** Returns what to throw for damage that a read has met. */
    public WikiSourceException damaged(String how, Throwable cause) {
        return FileFaults.damaged(path, how, cause);
    }

    /** Returns where the file was opened. */
    public Path path() {
        return path;
    }

    /** Returns the header, which has passed its checksum. */
    public Header header() {
        return header;
    }

    /** Returns the numbers of a section. */
    public MappedArray section(Section section) {
        return requireNonNull(sections.get(section));
    }

    /** Reads every section, and throws {@link WikiSourceException} if one fails its checksum. */
    public void verify() {
        sections.forEach((section, numbers) -> {
            if (!numbers.matchesChecksum()) {
                throw FileFaults.damaged(path, "its section " + section + " fails its checksum", null);
            }
        });
    }
}
