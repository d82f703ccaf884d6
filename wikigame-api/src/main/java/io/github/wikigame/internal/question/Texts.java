package io.github.wikigame.internal.question;

import java.util.List;
import java.util.Map;

/**
 * The answer to {@link Question.Read}.
 *
 * @param articles the article of each name that has one
 * @param links the names that each of those links to in its prose, unless the reply had no room for its text
 * @param redirects those to the articles
 */
public record Texts(Map<String, String> articles, Map<String, List<String>> links, Redirects redirects)
        implements Answer {
    @Override
    public int weight() {
        return articles.size() + links.values().stream().mapToInt(List::size).sum() + redirects.weight();
    }
}
