package io.github.wikigame.http.internal.requests;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.internal.title.Titles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the wiki has said so far of the candidates for some typed titles. The first that names an article wins. */
final class Findings {
    private final Map<String, List<String>> candidates = new LinkedHashMap<>();
    private final Set<String> asked = new HashSet<>();
    private final Map<String, String> articlesByTitle = new HashMap<>();
    private final Set<String> invalid = new HashSet<>();

    Findings(List<String> typedTitles) {
        typedTitles.forEach(typed -> candidates.put(typed, Titles.candidates(typed)));
    }

    /** Lists the next candidate of each unsettled title, and later ones while there is room. */
    List<String> toAsk(int most) {
        List<String> next = new ArrayList<>();
        List<String> later = new ArrayList<>();
        for (List<String> titles : candidates.values()) {
            List<String> open = titles.stream()
                    .takeWhile(title -> !articlesByTitle.containsKey(title))
                    .filter(title -> !asked.contains(title))
                    .toList();
            open.stream().limit(1).forEach(next::add);
            later.addAll(open);
        }
        return Stream.concat(next.stream(), later.stream())
                .distinct()
                .limit(most)
                .toList();
    }

    /** Returns the one of some titles that a typed title most likely means, if any. A small letter may be meant. */
    @Nullable
    String likeliest(String typed, List<String> titles) {
        List<String> own = requireNonNull(candidates.get(typed));
        String last = own.get(own.size() - 1);
        return own.stream()
                .filter(title -> Titles.capitalised(title).equals(last) && titles.contains(title))
                .findFirst()
                .orElse(null);
    }

    void add(Set<String> titles, Map<String, String> theirArticles, Set<String> invalidOnes) {
        asked.addAll(titles);
        articlesByTitle.putAll(theirArticles);
        invalid.addAll(invalidOnes);
    }

    /** Notes how the wiki spells a title. If it has chosen a capital itself, such as İ for i, no other is guessed. */
    void addSpelling(String title, String spelled) {
        String guess = Titles.capitalised(title);
        if (!guess.equals(title) && spelled.charAt(0) != title.charAt(0)) {
            candidates.replaceAll((typed, titles) -> titles.contains(title)
                    ? titles.stream().filter(other -> !other.equals(guess)).toList()
                    : titles);
        }
    }

    /** Returns the articles by typed title. */
    Map<String, String> articles() {
        return Titles.articles(candidates, articlesByTitle);
    }

    /**
     * Lists the typed titles without an article.
     *
     * @throws InvalidTitleException if the wiki does not allow one of them
     */
    List<String> missing() {
        List<String> missing = new ArrayList<>();
        candidates.forEach((typed, titles) -> {
            if (titles.stream().noneMatch(articlesByTitle::containsKey)) {
                if (invalid.contains(titles.get(titles.size() - 1))) {
                    throw new InvalidTitleException(typed, "the wiki does not allow it");
                }
                missing.add(typed);
            }
        });
        return missing;
    }
}
