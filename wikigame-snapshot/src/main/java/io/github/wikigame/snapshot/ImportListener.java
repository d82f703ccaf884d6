package io.github.wikigame.snapshot;

/** Watches a download or an import. It is called often, from several threads, and what it throws ends the work. */
@FunctionalInterface
public interface ImportListener {
    /**
     * Called as a step goes on.
     *
     * @param step what is being done, in words for a person, such as "Reading enwiki-20261201-page.sql.gz"
     * @param fraction how much of the step is done, from 0 to 1
     */
    void onProgress(String step, double fraction);
}
