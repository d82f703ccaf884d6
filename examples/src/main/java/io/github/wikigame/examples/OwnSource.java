package io.github.wikigame.examples;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.WikiGames;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A source of your own needs two methods. This one is a word ladder: a click changes one letter. */
final class OwnSource implements WikiDataSource {
    private static final Set<String> WORDS = Set.of("cold", "cord", "card", "ward", "warm", "word", "worm", "wood");

    @Override
    public List<String> getLinksByTitle(String word) {
        if (!WORDS.contains(word)) {
            throw new PageNotFoundException(word);
        }
        return WORDS.stream().filter(other -> differences(word, other) == 1).toList();
    }

    @Override
    public List<String> getBacklinksByTitle(String word) {
        return getLinksByTitle(word);
    }

    private static long differences(String a, String b) {
        return IntStream.range(0, a.length())
                .filter(i -> a.charAt(i) != b.charAt(i))
                .count();
    }

    public static void main(String[] args) {
        System.out.println(WikiGames.twoWay(new OwnSource()).play("cold", "warm", 9));
    }
}
