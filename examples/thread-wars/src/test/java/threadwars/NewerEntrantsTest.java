package threadwars;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.examples.entrants.Entrant;
import io.github.wikigame.examples.entrants.EntrantContract;
import org.junit.jupiter.api.Nested;

class NewerEntrantsTest {
    @Nested
    class Structured extends EntrantContract {
        @Override
        protected Entrant on(WikiDataSource source) {
            return new StructuredSearch(source);
        }
    }

    @Nested
    class Coroutines extends EntrantContract {
        @Override
        protected Entrant on(WikiDataSource source) {
            return new CoroutineSearch(source);
        }
    }
}
