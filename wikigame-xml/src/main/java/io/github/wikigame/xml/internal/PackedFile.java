package io.github.wikigame.xml.internal;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.snapshot.internal.io.FileFaults;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZUtils;
import org.apache.commons.compress.compressors.zstandard.ZstdUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.tukaani.xz.XZInputStream;

/** One file of a dump. Its first bytes tell how it is packed, whatever its name. */
final class PackedFile implements Closeable {
    private final Path path;
    private final FileChannel channel;

    PackedFile(Path path) throws IOException {
        this.path = path;
        this.channel = FileChannel.open(path);
    }

    /** Gives the reader each XML document, unpacked on up to so many threads. */
    void forEachDocument(int threads, IOConsumer<InputStream> reader) throws IOException {
        // Decoders close what they have read to its end, and the progress is still asked for then.
        InputStream in =
                new BufferedInputStream(CloseShieldInputStream.wrap(Channels.newInputStream(channel)), 1 << 16);
        in.mark(8);
        byte[] start = in.readNBytes(8);
        in.reset();
        if (SevenZFile.matches(start, start.length)) {
            readArchive(reader);
            return;
        }
        try (InputStream unpacked = unpacked(in, start, threads)) {
            reader.accept(unpacked);
        }
    }

    private InputStream unpacked(InputStream in, byte[] start, int threads) throws IOException {
        if (ZstdUtils.matches(start, start.length)) {
            // Its decoder is native code of several megabytes. Archiving tools pack with a window that needs --long.
            throw new WikiSourceException(path + " is packed with zstd, which is not read. Unpack it with"
                    + " \"zstd -d --long=31\" and its name, and import the XML file that this gives.");
        }
        if (BZip2CompressorInputStream.matches(start, start.length)) {
            return new Bzip2Streams(in, threads);
        }
        if (XZUtils.matches(start, start.length)) {
            return new XZInputStream(in);
        }
        return GzipCompressorInputStream.matches(start, start.length) ? new GZIPInputStream(in, 1 << 16) : in;
    }

    /** Returns how much of the file has been read, from 0 to 1. */
    double fractionRead() {
        try {
            return Math.min(1, (double) channel.position() / Math.max(1, channel.size()));
        } catch (IOException e) {
            throw FileFaults.reading(path, e);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    /** Wikimedia's archives hold one entry without a name, and others hold more than the dump. */
    private void readArchive(IOConsumer<InputStream> reader) throws IOException {
        try (SevenZFile archive =
                SevenZFile.builder().setSeekableByteChannel(channel.position(0)).get()) {
            List<SevenZArchiveEntry> entries = new ArrayList<>();
            archive.getEntries().forEach(entries::add);
            if (entries.size() > 1) {
                entries.removeIf(entry -> !String.valueOf(entry.getName()).endsWith(".xml"));
            }
            if (entries.isEmpty()) {
                throw new WikiSourceException(path + " holds no file named *.xml. Give an archive of an XML dump.");
            }
            for (SevenZArchiveEntry entry : entries) {
                reader.accept(archive.getInputStream(entry));
            }
        }
    }
}
