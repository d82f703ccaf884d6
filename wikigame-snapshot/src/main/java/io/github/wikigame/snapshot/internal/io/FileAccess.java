package io.github.wikigame.snapshot.internal.io;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a snapshot's place and readers as they are when it is replaced. A private wiki's titles are in every file beside it. */
public final class FileAccess {
    private static final Logger LOG = LoggerFactory.getLogger(FileAccess.class);
    private static final int MOST_LINKS = 40;
    private static final Set<PosixFilePermission> OWNER = Set.copyOf(PosixFilePermissions.fromString("rw-------"));

    private FileAccess() {}

    /** Returns the file that a symbolic link leads to, even if it does not exist yet. */
    public static Path followLinks(Path file) {
        try {
            Path target = file;
            for (int links = 0; Files.isSymbolicLink(target); links++) {
                if (links == MOST_LINKS) {
                    throw new FileSystemException(file.toString(), null, "its symbolic links go in a circle");
                }
                target = target.resolveSibling(Files.readSymbolicLink(target));
            }
            return target;
        } catch (IOException e) {
            throw FileFaults.writing(file, e);
        }
    }

    /** Says whether a file's mode keeps other users from reading it. */
    public static boolean isPrivate(Path file) {
        try {
            return hasMode(file) && !Files.getPosixFilePermissions(file).contains(PosixFilePermission.OTHERS_READ);
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    /**
     * Replaces a file by an empty one that its owner can write, and that nobody can read who cannot read the snapshot.
     *
     * @param ownerOnly whether nobody else can read it, whatever the snapshot's mode
     */
    public static Path create(Path file, Path snapshot, boolean ownerOnly) throws IOException {
        Files.deleteIfExists(file);
        if (!ownerOnly && !hasMode(snapshot)) {
            return Files.createFile(file);
        }
        Files.createFile(file, forOwner(file));
        if (!ownerOnly) {
            copy(snapshot, file, OWNER);
        }
        return file;
    }

    /** Returns what makes a new file its owner's alone, where the file system has modes. */
    static FileAttribute<?>[] forOwner(Path file) {
        return isPosix(file)
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(OWNER)}
                : new FileAttribute<?>[0];
    }

    /** Gives a file the snapshot's mode with some more permissions, and its group and owner as far as this user may. */
    static void copy(Path snapshot, Path file, Set<PosixFilePermission> more) throws IOException {
        if (!hasMode(snapshot)) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(snapshot, PosixFileAttributes.class);
        PosixFileAttributeView view =
                Files.getFileAttributeView(file, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
        Set<PosixFilePermission> mode = new HashSet<>(old.permissions());
        mode.addAll(more);
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException e) {
            LOG.debug("{} keeps the owner that wrote it", file, e);
        }
        if (!view.readAttributes().group().equals(old.group()) && !mode.contains(PosixFilePermission.OTHERS_READ)) {
            // Another group must not get what was meant for that one.
            mode.removeAll(PosixFilePermissions.fromString("---rwx---"));
        }
        if (!view.readAttributes().permissions().equals(mode)) {
            view.setPermissions(mode);
        }
    }

    private static boolean hasMode(Path file) {
        return Files.exists(file) && isPosix(file);
    }

    private static boolean isPosix(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
