package io.github.wikigame;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a game ended. There will always be exactly these three kinds. Each is immutable, and Jackson writes it as its {@link #toJson()}. */
public sealed interface GameResult {
    /** {@return what the game used} */
    Cost cost();

    /** {@return where the answer came from, and so what it guarantees} */
    Provenance provenance();

    /**
     * Writes the result as one JSON object. Its {@code outcome} is {@code found}, with {@code clicks} and {@code path};
     * {@code no-path}, with {@code provenUnreachable}; or {@code stopped}, with {@code limit}, {@code fewestClicksPossible}
     * and any {@code bestPath}. Then come {@code freshness}, any {@code snapshotDate} and {@code snapshotTime}, {@code fromFallback} and
     * {@code cost}. Later releases may add fields.
     *
     * @return the object, on one line
     */
    default String toJson() {
        return json().toString();
    }

    @JsonValue
    private Map<String, Object> jsonFields() {
        return json().toMap();
    }

    private Json json() {
        Json json;
        if (this instanceof Found found) {
            json = Json.outcome("found").put("clicks", found.clicks()).put("path", found.path());
        } else if (this instanceof Stopped stopped) {
            json = Json.outcome("stopped")
                    .put("limit", stopped.limit())
                    .put("fewestClicksPossible", stopped.fewestClicksPossible())
                    .put("bestPath", stopped.bestPath().isEmpty() ? null : stopped.bestPath());
        } else {
            json = Json.outcome("no-path").put("provenUnreachable", ((NoPath) this).provenUnreachable());
        }
        return json.with(provenance(), cost());
    }

    /** A shortest path was found. */
    final class Found implements GameResult {
        private final List<String> path;
        private final Cost cost;
        private final Provenance provenance;

        /**
         * Creates the result.
         *
         * @param path at least one title
         * @param cost what the game used
         * @param provenance where the answer came from
         */
        public Found(List<String> path, Cost cost, Provenance provenance) {
            Checks.positive(path.size(), "the length of path");
            this.path = List.copyOf(path);
            this.cost = requireNonNull(cost);
            this.provenance = requireNonNull(provenance);
        }

        /** {@return the articles' own titles, from start to end} */
        public List<String> path() {
            return path;
        }

        /** {@return the number of clicks, which is zero if start and end are one article} */
        public int clicks() {
            return path.size() - 1;
        }

        /** {@return what the game used} */
        @Override
        public Cost cost() {
            return cost;
        }

        /** {@return where the path came from} */
        @Override
        public Provenance provenance() {
            return provenance;
        }

        /** Describes the result for a log. The form may change. */
        @Override
        public String toString() {
            return "Found " + String.join(" -> ", path);
        }

        /** Two results are equal if their answers and provenances are, whatever they cost. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Found that && fields().equals(that.fields());
        }

        /** Agrees with {@link #equals}. */
        @Override
        public int hashCode() {
            return fields().hashCode();
        }

        private List<?> fields() {
            return List.of(path, provenance);
        }
    }

    /** Both articles exist, and no path between them is within the depth. */
    final class NoPath implements GameResult {
        private final boolean provenUnreachable;
        private final Cost cost;
        private final Provenance provenance;

        /**
         * Creates the result.
         *
         * @param provenUnreachable whether a greater depth would not help
         * @param cost what the game used
         * @param provenance where the answer came from
         */
        public NoPath(boolean provenUnreachable, Cost cost, Provenance provenance) {
            this.provenUnreachable = provenUnreachable;
            this.cost = requireNonNull(cost);
            this.provenance = requireNonNull(provenance);
        }

        /** {@return true if no path of any length exists, as when a side ran out of pages; false says only "not within the depth"} */
        public boolean provenUnreachable() {
            return provenUnreachable;
        }

        /** {@return what the game used} */
        @Override
        public Cost cost() {
            return cost;
        }

        /** {@return which links were searched} */
        @Override
        public Provenance provenance() {
            return provenance;
        }

        /** Describes the result for a log. The form may change. */
        @Override
        public String toString() {
            return provenUnreachable ? "No path of any length" : "No path within the depth";
        }

        /** Two results are equal if their answers and provenances are, whatever they cost. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof NoPath that && fields().equals(that.fields());
        }

        /** Agrees with {@link #equals}. */
        @Override
        public int hashCode() {
            return fields().hashCode();
        }

        private List<?> fields() {
            return List.of(provenUnreachable, provenance);
        }
    }

    /** A limit was reached before the answer was known. */
    final class Stopped implements GameResult {
        private final Limit limit;
        private final int fewestClicksPossible;
        private final List<String> bestPath;
        private final Cost cost;
        private final Provenance provenance;

        /**
         * Creates the result.
         *
         * @param limit the limit that was reached
         * @param fewestClicksPossible the shortest length that was not ruled out
         * @param bestPath its titles, or none
         * @param cost what the game used
         * @param provenance which links were searched
         */
        public Stopped(Limit limit, int fewestClicksPossible, List<String> bestPath, Cost cost, Provenance provenance) {
            this.bestPath = List.copyOf(bestPath);
            this.limit = requireNonNull(limit);
            this.fewestClicksPossible = fewestClicksPossible;
            this.cost = requireNonNull(cost);
            this.provenance = requireNonNull(provenance);
        }

        /** {@return the limit that was reached} */
        public Limit limit() {
            return limit;
        }

        /** {@return the shortest length that was not ruled out: any path has at least this many clicks} */
        public int fewestClicksPossible() {
            return fewestClicksPossible;
        }

        /**
         * Gives the shortest path that had been found. Every hop is a click and it is within the depth, but a shorter one may
         * exist.
         *
         * @return the articles' own titles from start to end, or an empty list if no path was known
         */
        public List<String> bestPath() {
            return bestPath;
        }

        /** {@return what the game used} */
        @Override
        public Cost cost() {
            return cost;
        }

        /** {@return which links were searched} */
        @Override
        public Provenance provenance() {
            return provenance;
        }

        /** Describes the result for a log. The form may change. */
        @Override
        public String toString() {
            return "Stopped by " + limit + "; a path has at least " + fewestClicksPossible + " clicks";
        }

        /** Two results are equal if their answers and provenances are, whatever they cost. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Stopped that && fields().equals(that.fields());
        }

        /** Agrees with {@link #equals}. */
        @Override
        public int hashCode() {
            return fields().hashCode();
        }

        private List<?> fields() {
            return List.of(limit, fewestClicksPossible, bestPath, provenance);
        }
    }
}
