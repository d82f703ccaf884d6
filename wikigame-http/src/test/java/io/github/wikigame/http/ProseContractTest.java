package io.github.wikigame.http;

/** The contract by prose links and with high limits, on a model whose pages have all their links in the prose. */
class ProseContractTest extends HttpContractTest {
    @Override
    HttpWikiDataSource.Builder configured(HttpWikiDataSource.Builder api) {
        return api.prose().bearerToken("any");
    }
}
