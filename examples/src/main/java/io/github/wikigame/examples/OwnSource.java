package io.github.wikigame.examples;

import static java.util.stream.Collectors.toMap;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.WikiGames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A source of your own needs two methods. This one holds a graph in two maps, and also answers many titles in one call. */
final class OwnSource implements WikiDataSource {
    private static final List<String> WORDS = List.of("cold", "cord", "card", "ward", "warm", "word", "worm", "wood");

    private final Map<String, List<String>> links = new HashMap<>();
    private final Map<String, List<String>> backlinks = new HashMap<>();

    OwnSource(List<String> pages, Function<String, List<String>> linksOf) {
        for (String page : pages) {
            List<String> targets = linksOf.apply(page);
            links.put(page, targets);
            targets.forEach(target -> backlinks
                    .computeIfAbsent(target, first -> new ArrayList<>())
                    .add(page));
        }
    }

    /** Returns a graph in which a click changes one letter. */
    static OwnSource wordLadder() {
        return new OwnSource(
                WORDS,
                word -> WORDS.stream()
                        .filter(other -> differences(word, other) == 1)
                        .toList());
    }

    @Override
    public List<String> getLinksByTitle(String title) {
        return listOf(title, links);
    }

    @Override
    public List<String> getBacklinksByTitle(String title) {
        return listOf(title, backlinks);
    }

    private List<String> listOf(String title, Map<String, List<String>> lists) {
        if (!links.containsKey(title)) {
            throw new PageNotFoundException(title);
        }
        return List.copyOf(lists.getOrDefault(title, List.of()));
    }

    @Override
    public Map<String, List<String>> getLinksByTitles(Set<String> titles) {
        return listsOf(titles, links);
    }

    @Override
    public Map<String, List<String>> getBacklinksByTitles(Set<String> titles) {
        return listsOf(titles, backlinks);
    }

    private Map<String, List<String>> listsOf(Set<String> titles, Map<String, List<String>> lists) {
        return titles.stream().filter(links::containsKey).collect(toMap(title -> title, title -> listOf(title, lists)));
    }

    private static long differences(String a, String b) {
        return IntStream.range(0, a.length())
                .filter(i -> a.charAt(i) != b.charAt(i))
                .count();
    }

    public static void main(String[] args) {
        System.out.println(WikiGames.twoWay(wordLadder()).play("cold", "warm", 9));
    }
}
