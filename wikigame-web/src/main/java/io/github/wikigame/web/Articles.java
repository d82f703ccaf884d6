package io.github.wikigame.web;

import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.http.RenderedPage;

/** The articles that players read, cleaned. Each is read anew, so that its links are the ones that the referee offers. */
public final class Articles {
    private final HttpWikiDataSource wiki;
    private final boolean images;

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

    Article get(String typed) {
        RenderedPage page = wiki.render(typed);
        String html = new ArticleHtml(page.title(), page::articleAt, images).clean(page.html(), page.base());
        return new Article(page.title(), html, page.language(), page.isRightToLeft() ? "rtl" : "ltr");
    }

    /** The answer of {@code /api/article}. */
    record Article(String title, String html, String lang, String dir) {}
}
