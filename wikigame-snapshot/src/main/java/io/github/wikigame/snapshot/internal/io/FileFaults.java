package io.github.wikigame.snapshot.internal.io;

import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Words what the file system threw. An interrupt, which closes a channel, is a cancellation and no fault. */
public final class FileFaults {
    private FileFaults() {}

    /** Lists a folder's files by name, or throws what {@link #reading} returns. */
    public static List<Path> list(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw reading(folder, e);
        }
    }

    /** Returns what to throw for a file that could not be read. */
    public static RuntimeException reading(Path file, IOException e) {
        if (Thread.currentThread().isInterrupted()) {
            return Futures.interrupted();
        }
        if (e instanceof EOFException || e instanceof ZipException) {
            return new WikiSourceException(
                    file + " is a gzip file that is cut short or damaged. Download it again.", e);
        }
        return new WikiSourceException(
                file + " cannot be read: " + reason(e) + ". Check the path and its permissions.", e);
    }

    /** Returns what to throw for a file that could not be written. */
    public static RuntimeException writing(Path file, IOException e) {
        if (Thread.currentThread().isInterrupted()) {
            return Futures.interrupted();
        }
        return new WikiGameException(
                file + " cannot be written: " + reason(e) + ". Check that its folder exists, is writable and has room.",
                e);
    }

    /** Returns what to throw for a snapshot whose content is wrong. */
    public static WikiSourceException damaged(Path file, String how, @Nullable Throwable cause) {
        return new WikiSourceException(
                file + " is damaged: " + how + ". Copy it again, or import the dump again.", cause);
    }

    private static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "access is denied";
        }
        return requireNonNullElse(
                e instanceof FileSystemException known ? known.getReason() : e.getMessage(),
                e.getClass().getSimpleName());
    }
}
