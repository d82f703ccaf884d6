import org.jspecify.annotations.NullMarked;

/** The game in a browser, and its JSON routes. Start at {@link io.github.wikigame.web.WikiGameServer}. */
@NullMarked
module io.github.wikigame.web {
    requires transitive io.github.wikigame.core;
    requires transitive io.github.wikigame.http;
    requires transitive io.github.wikigame.snapshot;
    requires com.fasterxml.jackson.databind;
    requires org.eclipse.jetty.server;
    requires org.jsoup;
    requires org.slf4j;

    exports io.github.wikigame.web;

    // Jackson writes the routes' values, which are not public.
    opens io.github.wikigame.web to
            com.fasterxml.jackson.databind;
}
