package io.github.wikigame.internal.source;

/** A {@link SourceInfo#identity()} whose stored data may be damaged. */
public interface Verifiable {
    /** Checks the data, unless that has been done, and throws {@code WikiSourceException} if it is damaged. */
    void verifyOnce();
}
