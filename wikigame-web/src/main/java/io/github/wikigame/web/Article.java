package io.github.wikigame.web;

import io.github.wikigame.http.RenderedPage;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * An article that is safe to put into your own page. It has no script, style or address of a link: a link to an article is
 * {@code <a data-title>}, and one within the page is {@code <a data-anchor>}.
 *
 * @param title the article's own title, as text
 * @param html its sanitised content
 * @param lang its language code
 * @param dir {@code ltr} or {@code rtl}
 * @param url its address on its wiki, or null if that is not known
 * @param licence that of its text, or null if the wiki declares none; most licences oblige you to show both
 */
public record Article(
        String title,
        String html,
        String lang,
        String dir,
        @Nullable URI url,
        RenderedPage.@Nullable Licence licence) {
    /**
     * Sanitises a page, as {@code /api/article} does. It needs no server.
     *
     * @param page from {@link io.github.wikigame.http.HttpWikiDataSource#render}
     * @param images whether to keep images, which browsers then fetch from whichever host has them
     * @return the article
     */
    public static Article of(RenderedPage page, boolean images) {
        String html = new ArticleHtml(page.title(), page::articleAt, images).clean(page.html(), page.base());
        return new Article(
                page.title(),
                html,
                page.language(),
                page.isRightToLeft() ? "rtl" : "ltr",
                page.url().orElse(null),
                page.licence().orElse(null));
    }
}
