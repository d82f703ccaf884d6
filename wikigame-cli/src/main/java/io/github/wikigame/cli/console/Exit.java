package io.github.wikigame.cli.console;

import io.github.wikigame.WikiGameException;

/** The exit codes. Where several apply, the highest wins. */
public final class Exit {
    /** All went well. */
    public static final int DONE = 0;
    /** The question has an answer, and it is no. */
    public static final int NO_PATH = 1;
    /** The user has to change something. */
    public static final int BAD_INPUT = 2;
    /** The source failed, or a limit was reached. */
    public static final int FAILED = 3;

    private Exit() {}

    /** Returns the code for a command that threw. */
    public static int of(Exception failure) {
        if (failure instanceof WikiGameException ours) {
            return Status.of(ours).exit;
        }
        return isBadInput(failure) ? BAD_INPUT : FAILED;
    }

    /** A rule that the source cannot apply is the user's to change. */
    public static boolean isBadInput(Exception failure) {
        return failure instanceof IllegalArgumentException || failure instanceof UnsupportedOperationException;
    }
}
