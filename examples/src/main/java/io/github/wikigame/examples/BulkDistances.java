package io.github.wikigame.examples;

import io.github.wikigame.Rules;
import io.github.wikigame.snapshot.LinkReport;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.util.List;

/** A table of distances and a matrix, on the sample wiki. */
final class BulkDistances {
    private BulkDistances() {}

    public static void main(String[] args) {
        try (WikiSnapshot snapshot = WikiSnapshot.sample()) {
            try (WikiSnapshot.Distances distances = snapshot.distancesTo("Philosophy")) {
                System.out.println(distances.histogram() + ", " + distances.clicks("Otter"));
            }

            LinkReport report = snapshot.report("Science", 10);
            report.fixes().forEach((title, articles) -> System.out.println(title + " reconnects " + articles));

            Rules rules = Rules.none().avoiding(List.of("Earth"));
            int[][] clicks = snapshot.distancesBetween(List.of("Otter", "Fish"), List.of("Moon", "River"), rules);
            System.out.println("Fish to Moon: " + clicks[1][0]);
        }
    }
}
