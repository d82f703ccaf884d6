package io.github.wikigame.examples;

import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.nio.file.Path;

/** Imports a folder of dumps and plays on it. Takes the folder, the file to write, and two titles. */
final class PlaySnapshot {
    private PlaySnapshot() {}

    public static void main(String[] args) {
        Path dumps = Path.of(args[0]);
        Path file = Path.of(args[1]);
        SnapshotImporter.to(file).importDumps(dumps);
        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            System.out.println(WikiGames.twoWay(snapshot).play(args[2], args[3], 6));
        }
    }
}
