package io.github.wikigame.cli;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.PageNotFoundException;

/** The exit codes. Where several apply, the highest wins. */
final class Exit {
    static final int DONE = 0;
    static final int NO_PATH = 1;
    static final int BAD_INPUT = 2;
    static final int FAILED = 3;

    private Exit() {}

    static int of(Exception failure) {
        return failure instanceof IllegalArgumentException
                        || failure instanceof PageNotFoundException
                        || failure instanceof InvalidTitleException
                ? BAD_INPUT
                : FAILED;
    }
}
