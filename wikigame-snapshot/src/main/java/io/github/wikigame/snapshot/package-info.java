/**
 * Plays on a file. {@link io.github.wikigame.snapshot.DumpDownloader} fetches dumps,
 * {@link io.github.wikigame.snapshot.SnapshotImporter} turns them into the file, and
 * {@link io.github.wikigame.snapshot.WikiSnapshot} opens it.
 */
@NullMarked
package io.github.wikigame.snapshot;

import org.jspecify.annotations.NullMarked;
