package io.github.wikigame.jdbc;

import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.title.CategoryNames;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/** Reads the articles of a class, for one question. */
record Members(Database database, TableFinder finder, Statements sql, Call call) {
    private static final Comparator<Counted> LEAST_LINKED_FIRST =
            Comparator.comparingLong(Counted::backlinks).thenComparing(Counted::title, Comparator.reverseOrder());

    List<String> of(Question.Members members) {
        if (members instanceof Question.Category category) {
            return inCategory(category.name());
        }
        return members instanceof Question.MostLinked most ? mostLinked(most.count()) : disambiguationPages();
    }

    private List<String> inCategory(String name) {
        Tables layout = finder.categoryTables(call);
        return CategoryNames.spellings(name).stream()
                .map(spelling -> titles(sql.inCategory(spelling, layout)))
                .filter(titles -> !titles.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<String> disambiguationPages() {
        finder.requirePageProperties(call);
        List<String> titles = titles(sql.disambiguationPages());
        if (titles.isEmpty()
                && database.rows(sql.anyDisambiguationMark(), call, row -> true).isEmpty()) {
            throw new UnsupportedOperationException(
                    "The wiki marks no page as a disambiguation page in page_props, so it"
                            + " cannot tell them. That takes the extension Disambiguator. Ban them by category or by title.");
        }
        return titles;
    }

    /** Ranks here, because no database orders titles as Java does. */
    private List<String> mostLinked(int count) {
        Queue<Counted> best = new PriorityQueue<>(LEAST_LINKED_FIRST);
        database.forEachRow(sql.backlinkCounts(), call, row -> {
            best.add(new Counted(sql.title(row, 1), row.getLong(3)));
            if (best.size() > count) {
                best.remove();
            }
        });
        return best.stream()
                .sorted(LEAST_LINKED_FIRST.reversed())
                .map(Counted::title)
                .toList();
    }

    private List<String> titles(Sql statement) {
        return database.rows(statement, call, row -> sql.title(row, 1));
    }

    private record Counted(String title, long backlinks) {}
}
