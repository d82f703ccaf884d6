package io.github.wikigame.modelwiki;

/** Where a module's reply starts, in a list of lists. Its text is the module's continuation. */
record Position(int outer, int inner) {
    @Override
    public String toString() {
        return outer + "|" + inner;
    }
}
