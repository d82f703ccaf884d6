package io.github.wikigame.cli;

import io.github.wikigame.WikiGameException;

/** The exit codes. Where several apply, the highest wins. */
final class Exit {
    static final int DONE = 0;
    static final int NO_PATH = 1;
    static final int BAD_INPUT = 2;
    static final int FAILED = 3;

    private Exit() {}

    static int of(Exception failure) {
        if (failure instanceof WikiGameException ours) {
            return Answer.Kind.of(ours).exit;
        }
        return isBadInput(failure) ? BAD_INPUT : FAILED;
    }

    /** A rule that the source cannot apply is the user's to change. */
    static boolean isBadInput(Exception failure) {
        return failure instanceof IllegalArgumentException || failure instanceof UnsupportedOperationException;
    }
}
