package io.github.wikigame.web;

import io.github.wikigame.http.HttpWikiDataSource;

/** The articles that players read. Each is read anew, so that its links are the ones that the referee offers. */
record Articles(HttpWikiDataSource wiki, boolean hasImages) {
    Article get(String typed) {
        return Article.of(wiki.render(typed), hasImages);
    }
}
