package io.github.wikigame.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Cuts lists to the size that a source takes. */
public final class Batches {
    private Batches() {}

    /** Returns the items in order, as immutable lists of at most the size. */
    public static <T> List<List<T>> of(Collection<T> items, int size) {
        List<T> all = List.copyOf(items);
        List<List<T>> batches = new ArrayList<>();
        for (int from = 0; from < all.size(); from += size) {
            batches.add(List.copyOf(all.subList(from, Math.min(all.size(), from + size))));
        }
        return batches;
    }

    /** Returns the entries in order, as immutable maps of at most the size. */
    public static <K, V> List<Map<K, V>> of(Map<K, V> entries, int size) {
        return of(entries.entrySet(), size).stream()
                .map(batch ->
                        batch.stream().collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue)))
                .toList();
    }
}
