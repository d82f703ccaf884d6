package io.github.wikigame.examples.entrants;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The pages that a breadth-first search has reached, each with the page that led to it. Any thread may add to it. */
public final class SearchTree {
    private final Map<String, String> parents = new HashMap<>();
    private final String root;
    private List<String> newPages = new ArrayList<>();

    /** Starts at one page, which is the first level. */
    public SearchTree(String root) {
        this.root = root;
        add(root, List.of(root));
    }

    /** Notes a page's links, and returns them. A page that was reached before keeps its parent. */
    public synchronized List<String> add(String page, List<String> links) {
        for (String link : links) {
            if (parents.putIfAbsent(link, page) == null) {
                newPages.add(link);
            }
        }
        return links;
    }

    /** Returns the pages that were reached since the last level, and begins the next. */
    public synchronized List<String> nextLevel() {
        List<String> level = newPages;
        newPages = new ArrayList<>();
        return level;
    }

    /** Returns how many pages the next level has so far. */
    public synchronized int waiting() {
        return newPages.size();
    }

    /** Says whether a page has been reached. */
    public synchronized boolean has(String page) {
        return parents.containsKey(page);
    }

    /** Returns the path from the root to a page, or an empty list if that has not been reached. */
    public synchronized List<String> pathTo(String page) {
        List<String> path = new ArrayList<>();
        for (String at = page; parents.containsKey(at); at = parents.get(at)) {
            path.add(at);
            if (at.equals(root)) {
                break;
            }
        }
        Collections.reverse(path);
        return path;
    }
}
