import org.jspecify.annotations.NullMarked;

/** The interfaces, requests, results and exceptions that games and sources share. */
@NullMarked
module io.github.wikigame {
    requires transitive org.jspecify;
    requires io.github.resilience4j.ratelimiter;
    requires static com.fasterxml.jackson.annotation;

    exports io.github.wikigame;
    exports io.github.wikigame.internal to
            io.github.wikigame.core,
            io.github.wikigame.http,
            io.github.wikigame.jdbc,
            io.github.wikigame.snapshot,
            io.github.wikigame.xml;
    exports io.github.wikigame.internal.crawl to
            io.github.wikigame.http,
            io.github.wikigame.jdbc,
            io.github.wikigame.snapshot;
    exports io.github.wikigame.internal.pacing to
            io.github.wikigame.core,
            io.github.wikigame.http,
            io.github.wikigame.jdbc,
            io.github.wikigame.snapshot;
    exports io.github.wikigame.internal.question to
            io.github.wikigame.core,
            io.github.wikigame.http,
            io.github.wikigame.jdbc,
            io.github.wikigame.snapshot;
    exports io.github.wikigame.internal.source to
            io.github.wikigame.core,
            io.github.wikigame.http,
            io.github.wikigame.jdbc,
            io.github.wikigame.snapshot;
    exports io.github.wikigame.internal.title to
            io.github.wikigame.core,
            io.github.wikigame.http,
            io.github.wikigame.jdbc,
            io.github.wikigame.snapshot,
            io.github.wikigame.xml;
    exports io.github.wikigame.internal.wikitext to
            io.github.wikigame.http,
            io.github.wikigame.xml;

    // Jackson calls the private methods that give the values their JSON form.
    opens io.github.wikigame;
}
