package io.github.wikigame.snapshot.internal.io;

/** Hears how far a long job has come, from any of its threads. What it throws ends the job. */
@FunctionalInterface
public interface ProgressListener {
    /** Takes the step in words for a person, and how much of it is done, from 0 to 1. */
    void onProgress(String step, double fraction);
}
