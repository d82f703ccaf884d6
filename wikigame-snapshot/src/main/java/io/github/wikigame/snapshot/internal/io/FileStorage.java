package io.github.wikigame.snapshot.internal.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A {@link Storage} in a file, whose views are memory-mapped. */
public final class FileStorage implements Storage {
    private final FileChannel channel;

    /** Opens the file, for reading unless the options say more. */
    public FileStorage(Path file, OpenOption... options) throws IOException {
        this.channel = FileChannel.open(file, options);
    }

    /** Creates a file whose name starts as the one given. Only its owner can read it, and closing deletes it. */
    public static FileStorage temporary(Path file) throws IOException {
        return new FileStorage(
                Files.createTempFile(requireNonNull(file.toAbsolutePath().getParent()), file.getFileName() + ".", ""),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    @Override
    public void write(ByteBuffer bytes, long position) {
        try {
            for (long at = position; bytes.hasRemaining(); ) {
                at += channel.write(bytes, at);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void read(ByteBuffer bytes, long position) throws IOException {
        for (long at = position, read; bytes.hasRemaining(); at += read) {
            read = channel.read(bytes, at);
            if (read < 0) {
                throw new IOException("it has shrunk while in use");
            }
        }
    }

    @Override
    public long size() throws IOException {
        return channel.size();
    }

    @Override
    public Views views() {
        return Mappings.of(channel);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    void force() throws IOException {
        channel.force(true);
    }
}
