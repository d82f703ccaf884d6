package io.github.wikigame.internal.crawl;

import java.util.Map;

/**
 * What a snapshot holds of a wiki.
 *
 * @param namespaces the name of each that holds articles, by its number
 * @param prose whether the links are those of the prose, and not all that the wiki records
 */
public record Scope(Map<Integer, String> namespaces, boolean prose, boolean categories, boolean disambiguation) {
    /** Says whether an edit to a template can change any of it. */
    public boolean dependsOnTemplates() {
        return !prose || categories || disambiguation;
    }
}
