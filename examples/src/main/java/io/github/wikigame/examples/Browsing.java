package io.github.wikigame.examples;

import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.snapshot.WikiSnapshot.Article;
import java.time.LocalDate;
import java.util.List;

/** Searches a snapshot's titles, and reads its whole graph. */
final class Browsing {
    private Browsing() {}

    public static void main(String[] args) {
        try (WikiSnapshot snapshot = WikiSnapshot.inMemory("tiny", LocalDate.of(2026, 12, 25), graph -> {
            graph.link("Charles Darwin", "Brazil");
            graph.link("Brazil", "São Paulo");
            graph.redirect("Sampa", "São Paulo");
        })) {
            List<String> found = snapshot.search("sao p", 10);
            List<String> completed = snapshot.suggest("Sam", 10);
            System.out.println(found + " " + completed);

            List<Article> hubs = snapshot.mostLinked(10);
            List<Article> orphans =
                    snapshot.articles().filter(a -> a.backlinkCount() == 0).toList();
            snapshot.forEachLink((from, to) -> System.out.println(from + " -> " + to));
            System.out.println(hubs + " " + orphans);
        }
    }
}
