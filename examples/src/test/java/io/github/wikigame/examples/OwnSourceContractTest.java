package io.github.wikigame.examples;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.WikiDataSourceContract;

/** How the author of a source uses the contract suite: load its wiki into your own store. */
class OwnSourceContractTest extends WikiDataSourceContract {
    @Override
    protected WikiDataSource sourceOf(TestWiki wiki) {
        return new OwnSource(wiki.articles(), wiki::clicksFrom);
    }
}
