import org.jspecify.annotations.NullMarked;

/** The MediaWiki Action API as a source. */
@NullMarked
module io.github.wikigame.http {
    requires transitive io.github.wikigame;
    requires transitive io.github.resilience4j.ratelimiter;
    requires transitive java.net.http;
    requires com.fasterxml.jackson.databind;
    requires org.slf4j;

    exports io.github.wikigame.http;

    // Jackson calls the private methods that give the values their JSON form.
    opens io.github.wikigame.http;
}
