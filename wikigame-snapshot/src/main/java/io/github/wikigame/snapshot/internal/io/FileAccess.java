package io.github.wikigame.snapshot.internal.io;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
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

    /** Replaces a file by an empty one that its owner can write, and that nobody can read who cannot read the snapshot. */
    public static Path create(Path file, Path snapshot) throws IOException {
        Files.deleteIfExists(file);
        if (!hasMode(snapshot)) {
            return Files.createFile(file);
        }
        Set<PosixFilePermission> own = PosixFilePermissions.fromString("rw-------");
        copy(snapshot, Files.createFile(file, PosixFilePermissions.asFileAttribute(own)), own);
        return file;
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
        return Files.exists(file)
                && file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
