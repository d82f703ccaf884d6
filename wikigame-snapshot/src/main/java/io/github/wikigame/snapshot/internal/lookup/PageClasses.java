package io.github.wikigame.snapshot.internal.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.title.CategoryNames;
import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.MappedArray;
import io.github.wikigame.snapshot.internal.format.Range;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Finds the articles of a category, the disambiguation pages, and the most linked articles. */
public record PageClasses(Graph graph) {
    /** The categories' names, sorted by their bytes, one after another. */
    public static final Section CATEGORY_BYTES = new Section("CATEGORY_BYTES");
    /** Where each name starts. */
    public static final Section CATEGORY_STARTS = new Section("CATEGORY_STARTS");
    /** Each category's pages, ascending. */
    public static final Section MEMBERS = new Section("MEMBERS");
    /** Where each category's pages start. */
    public static final Section MEMBER_STARTS = new Section("MEMBER_STARTS");
    /** The disambiguation pages, ascending. */
    public static final Section DISAMBIGUATION = new Section("DISAMBIGUATION");

    /** Returns the pages with the most backlinks, the best first, and equals in the order of their titles. */
    public int[] mostLinked(int count) {
        Adjacency backlinks = graph.backlinks();
        // Pages are numbered by their rows of links, repeats included, which is nearly this order but not quite.
        int fewest = IntStream.range(0, Math.min(count, graph.pages()))
                .map(backlinks::degree)
                .min()
                .orElse(Integer.MAX_VALUE);
        return IntStream.range(0, graph.pages())
                .filter(page -> backlinks.degree(page) >= fewest)
                .mapToObj(page ->
                        new Ranked(page, backlinks.degree(page), graph.titles().titleOf(page)))
                .sorted(Comparator.comparingInt(Ranked::backlinks).reversed().thenComparing(Ranked::title))
                .limit(count)
                .mapToInt(Ranked::page)
                .toArray();
    }

    /** Says whether the file has categories. */
    public boolean hasCategories() {
        return graph.file().optional(MEMBERS).isPresent();
    }

    /** Gives the action the name of each category that the file has, and its pages. */
    public void forEachCategory(BiConsumer<String, int[]> action) {
        graph.file().optional(MEMBER_STARTS).ifPresent(starts -> {
            for (int category = 0; category < starts.count() - 1; category++) {
                action.accept(new String(nameOf(category), UTF_8), membersOf(category));
            }
        });
    }

    /** Returns the pages of a section that lists some, if the file has it. */
    public Optional<int[]> pagesIn(Section section) {
        return graph.file().optional(section).map(listed -> pages(listed, 0, listed.count()));
    }

    /** Returns the pages of a class, or throws {@link UnsupportedOperationException} if the file cannot tell. */
    int[] pagesOf(Question.Members members) {
        if (members instanceof Question.Category category) {
            return inCategory(category.name());
        }
        return members instanceof Question.MostLinked most ? mostLinked(most.count()) : disambiguation();
    }

    private int[] inCategory(String typed) {
        if (!hasCategories()) {
            throw new UnsupportedOperationException("There are no categories in " + graph
                    + ". Import it again with the categorylinks dump of the same date, or ban the pages by title.");
        }
        for (String spelling : CategoryNames.spellings(typed, new TitleFinder(graph)::capitalised)) {
            int category = numberOf(spelling);
            if (category >= 0) {
                return membersOf(category);
            }
        }
        return new int[0];
    }

    private int[] membersOf(int category) {
        MappedArray starts = graph.file().section(MEMBER_STARTS);
        return pages(graph.file().section(MEMBERS), starts.get(category), starts.get(category + 1L));
    }

    private int[] disambiguation() {
        return pagesIn(DISAMBIGUATION)
                .orElseThrow(() -> new UnsupportedOperationException("No page is marked as a disambiguation page in "
                        + graph + ". Import it again with the page_props dump of the same date, if the wiki has the"
                        + " Disambiguator extension, or ban the pages by category or title."));
    }

    /** Returns the number of the category of exactly this name, or -1. */
    private int numberOf(String name) {
        byte[] wanted = name.getBytes(UTF_8);
        Range all = new Range(0, (int) graph.file().section(CATEGORY_STARTS).count() - 1);
        int first = all.first(category -> Arrays.compareUnsigned(nameOf(category), wanted) >= 0);
        return first < all.to() && Arrays.equals(nameOf(first), wanted) ? first : -1;
    }

    private byte[] nameOf(int category) {
        MappedArray starts = graph.file().section(CATEGORY_STARTS);
        return graph.file()
                .section(CATEGORY_BYTES)
                .bytes(starts.get(category), starts.get(category + 1L), TitleIndex.MAX_BYTES);
    }

    /** Damage must not ask for an array, or a set of pages, of any size. */
    private int[] pages(MappedArray section, long from, long to) {
        Objects.checkFromToIndex(from, to, section.count());
        return LongStream.range(from, to)
                .mapToInt(index -> (int) Objects.checkIndex(section.get(index), graph.pages()))
                .toArray();
    }

    private record Ranked(int page, int backlinks, String title) {}
}
