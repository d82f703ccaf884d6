package io.github.wikigame.internal.source;

import io.github.wikigame.internal.question.Question;

/**
 * What a session's innermost source is.
 *
 * @param identity compared with {@code ==}, since answers from different sources must not mix
 * @param prose whether the links are those of the prose alone, and not all that the wiki records
 * @param knowsSelfLinks whether a {@link Question.Confirm} finds a link that leads back to its own page
 */
public record SourceInfo(Abilities abilities, Origin origin, Object identity, boolean prose, boolean knowsSelfLinks) {
    /** Says whether the source holds its whole graph, and so searches it and works out bans itself. */
    public boolean isSnapshot() {
        return origin.snapshotTime().isPresent();
    }

    /** The same, as the second source of a fallback. */
    public SourceInfo asFallback() {
        return new SourceInfo(abilities, origin.asFallback(), identity, prose, knowsSelfLinks);
    }
}
