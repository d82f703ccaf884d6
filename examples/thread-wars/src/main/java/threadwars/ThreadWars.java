package threadwars;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.cli.Main;
import io.github.wikigame.examples.entrants.Entrant;
import io.github.wikigame.examples.race.RaceCommand;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs {@code wikigame race} with the two entrants of this project. */
public final class ThreadWars {
    private ThreadWars() {}

    /** Takes the options of {@code race}. */
    public static void main(String[] options) {
        Map<String, Function<WikiDataSource, Entrant>> entrants = new LinkedHashMap<>();
        entrants.put("structured", StructuredSearch::new);
        entrants.put("coroutines", CoroutineSearch::new);
        Main.main(
                List.of(new RaceCommand(entrants)),
                Stream.concat(Stream.of("race"), Stream.of(options)).toArray(String[]::new));
    }
}
