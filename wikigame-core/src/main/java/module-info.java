import org.jspecify.annotations.NullMarked;

/** The searches, and what runs, caches and guards them. Start at {@link io.github.wikigame.core.WikiGames}. */
@NullMarked
module io.github.wikigame.core {
    requires transitive io.github.wikigame;
    requires transitive io.github.resilience4j.circuitbreaker;
    requires transitive io.github.resilience4j.ratelimiter;
    requires com.github.benmanes.caffeine;
    requires org.slf4j;
    requires static com.fasterxml.jackson.annotation;

    exports io.github.wikigame.core;

    // Jackson calls the private methods that give the values their JSON form.
    opens io.github.wikigame.core;
}
