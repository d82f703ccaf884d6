package io.github.wikigame;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.internal.Checks;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One game to play. Immutable: each {@code with} method returns a copy. A limit that is not set here comes from the
 * game's builder.
 *
 * <p>Jackson writes and reads a request as an object with {@code start}, {@code end} and any of {@code maxDepth},
 * {@code timeLimit} (such as {@code "PT10S"}), {@code callBudget}, {@code pageLimit}, {@code avoided} and {@link Rules rules}.
 * It refuses any other field.
 */
public final class GameRequest {
    private final String start;
    private final String end;
    private final int maxDepth;
    private final @Nullable Duration timeLimit;
    private final @Nullable Long callBudget;
    private final @Nullable Long pageLimit;

    private final Rules rules;

    private GameRequest(
            String start,
            String end,
            int maxDepth,
            @Nullable Duration timeLimit,
            @Nullable Long callBudget,
            @Nullable Long pageLimit,
            Rules rules) {
        this.rules = rules;
        this.start = start;
        this.end = end;
        this.maxDepth = maxDepth;
        this.timeLimit = timeLimit;
        this.callBudget = callBudget;
        this.pageLimit = pageLimit;
    }

    /**
     * Asks for a path of any length.
     *
     * @param start the first article, as typed
     * @param end the last article, as typed
     * @return a request without limits of its own
     */
    public static GameRequest of(String start, String end) {
        return new GameRequest(
                requireNonNull(start, "start"),
                requireNonNull(end, "end"),
                Integer.MAX_VALUE,
                null,
                null,
                null,
                Rules.none());
    }

    /**
     * Limits the length of the path.
     *
     * @param maxDepth the most clicks in the whole path, zero or more
     * @return a copy with that depth
     */
    public GameRequest withMaxDepth(int maxDepth) {
        Checks.notNegative(maxDepth, "maxDepth");
        return new GameRequest(start, end, maxDepth, timeLimit, callBudget, pageLimit, rules);
    }

    /**
     * Limits the time from the start of the game to its result, waiting included.
     *
     * @param timeLimit more than zero
     * @return a copy with that limit
     */
    public GameRequest withTimeLimit(Duration timeLimit) {
        Checks.positive(timeLimit, "timeLimit");
        return new GameRequest(start, end, maxDepth, timeLimit, callBudget, pageLimit, rules);
    }

    /**
     * Limits the {@linkplain Cost#sourceCalls() calls to the source}. The game never makes more.
     *
     * @param callBudget one or more
     * @return a copy with that budget
     */
    public GameRequest withCallBudget(long callBudget) {
        Checks.positive(callBudget, "callBudget");
        return new GameRequest(start, end, maxDepth, timeLimit, callBudget, pageLimit, rules);
    }

    /**
     * Limits the {@linkplain Cost#pagesSeen() pages seen}, and with them the game's memory. The game stops after the
     * list that takes it past the limit.
     *
     * @param pageLimit one or more
     * @return a copy with that limit
     */
    public GameRequest withPageLimit(long pageLimit) {
        Checks.positive(pageLimit, "pageLimit");
        return new GameRequest(start, end, maxDepth, timeLimit, callBudget, pageLimit, rules);
    }

    /**
     * Replaces the request's rules, such as those that a puzzle was made under. {@link #withMoreRules} keeps them. The game's
     * own rules hold either way.
     *
     * @param rules the rules for this request
     * @return a copy with these in place of any given before
     */
    public GameRequest withRules(Rules rules) {
        return new GameRequest(start, end, maxDepth, timeLimit, callBudget, pageLimit, requireNonNull(rules, "rules"));
    }

    /**
     * Adds house rules to those that the request and the game already have. The game's required pages are visited first, and
     * one visit serves both the game and the request where the order allows it.
     *
     * @param more the rules to add, as by {@link Rules#and}
     * @return a copy with these too
     */
    public GameRequest withMoreRules(Rules more) {
        return withRules(rules.and(more));
    }

    /**
     * Follows pages that were renamed.
     *
     * @param newTitle gives the title to use for the start, the end and each required page
     * @return a copy with those titles, and the same limits and bans
     */
    public GameRequest renamed(UnaryOperator<String> newTitle) {
        return new GameRequest(
                requireNonNull(newTitle.apply(start), "start"),
                requireNonNull(newTitle.apply(end), "end"),
                maxDepth,
                timeLimit,
                callBudget,
                pageLimit,
                rules.renamed(newTitle));
    }

    /** {@return the first article, as typed} */
    public String start() {
        return start;
    }

    /** {@return the last article, as typed} */
    public String end() {
        return end;
    }

    /** {@return the most clicks allowed, which is {@link Integer#MAX_VALUE} unless set} */
    public int maxDepth() {
        return maxDepth;
    }

    /** {@return the time limit, or empty for the game's default} */
    public Optional<Duration> timeLimit() {
        return Optional.ofNullable(timeLimit);
    }

    /** {@return the call budget, or empty for the game's default} */
    public OptionalLong callBudget() {
        return callBudget == null ? OptionalLong.empty() : OptionalLong.of(callBudget);
    }

    /** {@return the page limit, or empty for the game's default} */
    public OptionalLong pageLimit() {
        return pageLimit == null ? OptionalLong.empty() : OptionalLong.of(pageLimit);
    }

    /** {@return the request's own rules, without the game's} */
    public Rules rules() {
        return rules;
    }

    /** Two requests are equal if their titles, as typed, their limits and their rules are. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameRequest that && fields().equals(that.fields());
    }

    /** Agrees with {@link #equals}. */
    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    /** Describes the request for a log. The form may change. */
    @Override
    public String toString() {
        return start + " -> " + end;
    }

    @JsonValue
    private Map<String, Object> jsonFields() {
        return RequestJson.write(this).toMap();
    }

    // Naming a mode would make the compiler warn every program that has no Jackson.
    @JsonCreator
    private static GameRequest fromJson(Map<String, Object> fields) {
        return RequestJson.readRequest(fields);
    }

    private List<?> fields() {
        return List.of(start, end, maxDepth, timeLimit(), callBudget(), pageLimit(), rules);
    }
}
