package io.github.wikigame.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.http.RenderedPage;
import java.time.Duration;

/** The articles that players read, cleaned, and kept for as long as a live wiki's links are. */
public final class Articles {
    private static final int MAX_CHARACTERS = 8_000_000;

    private final HttpWikiDataSource wiki;
    private final boolean images;
    private final Cache<String, Article> kept = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofHours(1))
            .maximumWeight(MAX_CHARACTERS)
            .weigher((String typed, Article article) ->
                    500 + typed.length() + article.html().length())
            .build();

    /**
     * Fetches nothing yet.
     *
     * @param images whether players' browsers may fetch the articles' images, from whichever host has them
     */
    public Articles(HttpWikiDataSource wiki, boolean images) {
        this.wiki = wiki;
        this.images = images;
    }

    boolean hasImages() {
        return images;
    }

    /** Loads outside the cache, where a request that waited for another's could not be interrupted. */
    Article get(String typed) {
        Article article = kept.getIfPresent(typed);
        if (article == null) {
            RenderedPage page = wiki.render(typed);
            String html = new ArticleHtml(page.title(), page::articleAt, images).clean(page.html(), page.base());
            article = new Article(page.title(), html, page.language(), page.isRightToLeft() ? "rtl" : "ltr");
            kept.put(typed, article);
        }
        return article;
    }

    /** The answer of {@code /api/article}. */
    record Article(String title, String html, String lang, String dir) {}
}
