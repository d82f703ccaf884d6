package io.github.wikigame;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.title.TitlePattern;
import io.github.wikigame.internal.title.Titles;
import java.lang.ref.WeakReference;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * House rules: pages that a path may not pass through, and pages that it must. Give them once to a game, or with a request;
 * then both hold. Immutable: each method that adds a rule returns a copy.
 *
 * <p>The start, the goal and the required pages are never banned. A source that cannot tell which pages a rule bans fails
 * the game with {@link UnsupportedOperationException}. Bans are worked out at their first use and then kept, so reuse one
 * value; a live source is asked again after an hour.
 *
 * <p>Jackson writes and reads rules as an object with any of {@code avoiding}, {@code avoidingMatching} (each a {@code regex}
 * and its {@code flags}), {@code avoidingCategories}, {@code avoidingDisambiguation}, {@code avoidingMostLinked} and
 * {@code via}. It refuses any other field, and rules made with {@link #avoidingIf}.
 */
public final class Rules {
    private static final int SHOWN = 5;
    private static final Rules NONE = new Rules(List.of(), List.of(), List.of(), false, 0, List.of());

    /** Each game looks its rules up in a cache. Equal lists are one object, so that it need not compare their titles. */
    private static final Map<List<String>, WeakReference<List<String>>> LISTS = new WeakHashMap<>();

    private final List<String> avoided;

    private final List<Predicate<String>> conditions;
    private final List<String> categories;
    private final boolean disambiguation;
    private final int mostLinked;
    private final List<String> required;
    private final int hash;

    Rules(
            List<String> avoided,
            List<Predicate<String>> conditions,
            List<String> categories,
            boolean disambiguation,
            int mostLinked,
            List<String> required) {
        this.avoided = avoided;
        this.conditions = conditions;
        this.categories = categories;
        this.disambiguation = disambiguation;
        this.mostLinked = mostLinked;
        this.required = required;
        this.hash = fields().hashCode();
    }

    /** {@return the rules that ban and require nothing} */
    public static Rules none() {
        return NONE;
    }

    /**
     * Bans articles by title. One that does not exist, or no longer does, is logged and fails nothing;
     * {@link WikiGame#missingBans} lists those.
     *
     * @param titles the articles, as typed
     * @return a copy that bans these too
     */
    public Rules avoiding(Collection<String> titles) {
        return new Rules(
                interned(joined(avoided, titles)), conditions, categories, disambiguation, mostLinked, required);
    }

    /**
     * Bans the articles in whose own titles a pattern is found, such as years or lists.
     *
     * @param pattern may match anywhere in a title
     * @return a copy that bans these too
     */
    public Rules avoidingMatching(Pattern pattern) {
        return avoidingIf(new TitlePattern(pattern));
    }

    /**
     * Bans the articles whose own titles meet a condition. Games under it are not shared through a store, which could not
     * tell it from another, and it cannot be written as JSON.
     *
     * @param condition is called from many threads, and must always say the same of one title
     * @return a copy that bans these too
     */
    public Rules avoidingIf(Predicate<String> condition) {
        return new Rules(
                avoided, joined(conditions, List.of(condition)), categories, disambiguation, mostLinked, required);
    }

    /**
     * Bans the articles that are directly in a category, and not those of its subcategories.
     *
     * @param name as typed, with or without "Category:"; if no category has it, the first letter's other case is tried
     * @return a copy that bans these too
     * @throws InvalidTitleException if no category can have this name
     */
    public Rules avoidingCategory(String name) {
        return new Rules(
                avoided,
                conditions,
                joined(categories, List.of(categoryName(name))),
                disambiguation,
                mostLinked,
                required);
    }

    /** {@return a copy that also bans the pages that the wiki marks as disambiguation pages} */
    public Rules avoidingDisambiguation() {
        return new Rules(avoided, conditions, categories, true, mostLinked, required);
    }

    /**
     * Bans the hubs: the articles that the most others link to. Of equals, the earlier title is banned first.
     *
     * @param count how many, zero or more, in place of any number given before
     * @return a copy that bans these too
     */
    public Rules avoidingMostLinked(int count) {
        return new Rules(avoided, conditions, categories, disambiguation, Checks.notNegative(count, "count"), required);
    }

    /**
     * Requires a visit to an article, after those required before and before the end. A path may then pass a page twice.
     *
     * @param title the article, as typed, which must exist
     * @return a copy that requires it too
     */
    public Rules via(String title) {
        return new Rules(avoided, conditions, categories, disambiguation, mostLinked, joined(required, List.of(title)));
    }

    /**
     * Adds other rules to these.
     *
     * @param more its required pages are visited after these
     * @return rules that ban what either bans, and require what either requires
     */
    public Rules and(Rules more) {
        return new Rules(
                interned(joined(avoided, more.avoided)),
                joined(conditions, more.conditions),
                joined(categories, more.categories),
                disambiguation || more.disambiguation,
                Math.max(mostLinked, more.mostLinked),
                joined(required, more.required));
    }

    /** Returns a copy whose required pages have other titles. */
    Rules renamed(UnaryOperator<String> newTitle) {
        List<String> titles = List.copyOf(required.stream().map(newTitle).toList());
        return new Rules(avoided, conditions, categories, disambiguation, mostLinked, titles);
    }

    /** {@return the titles that are banned by name, as typed} */
    public List<String> avoided() {
        return avoided;
    }

    /** {@return the conditions and patterns that ban a title} */
    public List<Predicate<String>> conditions() {
        return conditions;
    }

    /** {@return the names of the banned categories, without "Category:"} */
    public List<String> categories() {
        return categories;
    }

    /** {@return whether disambiguation pages are banned} */
    public boolean avoidsDisambiguation() {
        return disambiguation;
    }

    /** {@return how many of the most linked articles are banned} */
    public int mostLinked() {
        return mostLinked;
    }

    /** {@return the articles to visit, in order and as typed} */
    public List<String> required() {
        return required;
    }

    /** Two values are equal if they were given the same rules, each kind in the same order. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other == this || (other instanceof Rules that && hash == that.hash && fields().equals(that.fields()));
    }

    /** Agrees with {@link #equals}. */
    @Override
    public int hashCode() {
        return hash;
    }

    /** Describes the rules for a log, as the calls that would make them. A long list is cut. The form may change. */
    @Override
    public String toString() {
        return "Rules.none()"
                + call("avoiding", avoided)
                + call("avoidingIf", conditions.stream().map(Rules::nameOf).toList())
                + call("avoidingCategory", categories)
                + (disambiguation ? ".avoidingDisambiguation()" : "")
                + call("avoidingMostLinked", mostLinked == 0 ? List.of() : List.of(mostLinked))
                + call("via", required);
    }

    @JsonValue
    private Map<String, Object> jsonFields() {
        return RequestJson.write(this).toMap();
    }

    // Naming a mode would make the compiler warn every program that has no Jackson.
    @JsonCreator
    private static Rules fromJson(Map<String, Object> fields) {
        return RequestJson.readRules(fields);
    }

    static String categoryName(String typed) {
        return Titles.clean(Titles.clean(typed).replaceFirst("(?i)^Category ?:", ""));
    }

    private static String call(String method, List<?> arguments) {
        String shown = arguments.stream().limit(SHOWN).map(Object::toString).collect(joining(", "));
        String rest = arguments.size() > SHOWN ? " and " + (arguments.size() - SHOWN) + " more" : "";
        return arguments.isEmpty() ? "" : "." + method + "(" + shown + rest + ")";
    }

    private static String nameOf(Predicate<String> condition) {
        return condition instanceof TitlePattern matching ? "/" + matching.pattern() + "/" : "a condition";
    }

    private List<?> fields() {
        return List.of(avoided, conditions, categories, disambiguation, mostLinked, required);
    }

    private static List<String> interned(List<String> titles) {
        synchronized (LISTS) {
            return requireNonNullElse(
                    LISTS.computeIfAbsent(titles, WeakReference::new).get(), titles);
        }
    }

    private static <T> List<T> joined(List<T> first, Collection<T> more) {
        return first.isEmpty()
                ? List.copyOf(more)
                : List.copyOf(Stream.concat(first.stream(), more.stream()).toList());
    }
}
