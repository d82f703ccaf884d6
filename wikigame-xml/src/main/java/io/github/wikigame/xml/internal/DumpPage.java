package io.github.wikigame.xml.internal;

import org.jspecify.annotations.Nullable;

/**
 * A page of a dump.
 *
 * @param redirect the title that it stands for, which is empty if the dump does not say; null for no redirect
 */
record DumpPage(String title, int namespace, @Nullable String redirect, Revision newest) {
    /**
     * One state of a page.
     *
     * @param second when it was saved, since 1970
     * @param text its wikitext; empty if it has none, is lost or was not wanted
     * @param loss why the text could not be had, if so
     */
    record Revision(
            long second, long id, String text, @Nullable String loss) {
        static final Revision NONE = new Revision(0, -1, "", "missing");

        boolean isNewerThan(Revision other) {
            return isNewerThan(other.second, other.id);
        }

        boolean isNewerThan(long otherSecond, long otherId) {
            return second != otherSecond ? second > otherSecond : id > otherId;
        }
    }
}
