package io.github.wikigame;

import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.Json;
import io.github.wikigame.internal.JsonFields;
import io.github.wikigame.internal.title.TitlePattern;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The JSON form of requests and rules. What is not set is left out. */
final class RequestJson {
    private static final Map<String, Integer> FLAGS = new TreeMap<>(Map.of(
            "CANON_EQ", Pattern.CANON_EQ,
            "CASE_INSENSITIVE", Pattern.CASE_INSENSITIVE,
            "COMMENTS", Pattern.COMMENTS,
            "DOTALL", Pattern.DOTALL,
            "LITERAL", Pattern.LITERAL,
            "MULTILINE", Pattern.MULTILINE,
            "UNICODE_CASE", Pattern.UNICODE_CASE,
            "UNICODE_CHARACTER_CLASS", Pattern.UNICODE_CHARACTER_CLASS,
            "UNIX_LINES", Pattern.UNIX_LINES));

    private RequestJson() {}

    static Json write(GameRequest request) {
        return new Json()
                .put("start", request.start())
                .put("end", request.end())
                .put("maxDepth", unless(Integer.MAX_VALUE, request.maxDepth()))
                .put("timeLimit", request.timeLimit())
                .put("callBudget", request.callBudget())
                .put("pageLimit", request.pageLimit())
                .put("rules", unless(Map.of(), write(request.rules()).toMap()));
    }

    static GameRequest readRequest(Map<?, ?> object) {
        JsonFields fields = new JsonFields(
                "a request", object, "start", "end", "maxDepth", "timeLimit", "callBudget", "pageLimit", "rules");

        GameRequest request = GameRequest.of(fields.requiredText("start"), fields.requiredText("end"))
                .withMaxDepth(fields.integer("maxDepth").orElse(Integer.MAX_VALUE))
                .withRules(readRules(fields.object("rules")));
        request = fields.text("timeLimit")
                .map(RequestJson::readTimeLimit)
                .map(request::withTimeLimit)
                .orElse(request);
        request = fields.longInteger("callBudget").map(request::withCallBudget).orElse(request);
        return fields.longInteger("pageLimit").map(request::withPageLimit).orElse(request);
    }

    static Json write(Rules rules) {
        List<Json> patterns =
                rules.conditions().stream().map(RequestJson::writePattern).toList();
        // Reading drops one prefix, and a category's own name may start with another.
        List<String> categories =
                rules.categories().stream().map(name -> "Category:" + name).toList();
        return new Json()
                .put("avoiding", unless(List.of(), rules.avoided()))
                .put("avoidingMatching", unless(List.of(), patterns))
                .put("avoidingCategories", unless(List.of(), categories))
                .put("avoidingDisambiguation", unless(false, rules.avoidsDisambiguation()))
                .put("avoidingMostLinked", unless(0, rules.mostLinked()))
                .put("via", unless(List.of(), rules.required()));
    }

    static Rules readRules(Map<?, ?> object) {
        JsonFields fields = new JsonFields(
                "rules",
                object,
                "avoiding",
                "avoidingMatching",
                "avoidingCategories",
                "avoidingDisambiguation",
                "avoidingMostLinked",
                "via");
        return new Rules(
                        List.of(),
                        fields.objects("avoidingMatching").stream()
                                .map(RequestJson::readPattern)
                                .toList(),
                        fields.texts("avoidingCategories").stream()
                                .map(Rules::categoryName)
                                .toList(),
                        fields.isTrue("avoidingDisambiguation"),
                        Checks.notNegative(fields.integer("avoidingMostLinked").orElse(0), "avoidingMostLinked"),
                        fields.texts("via"))
                .avoiding(fields.texts("avoiding"));
    }

    private static Json writePattern(Predicate<String> condition) {
        if (!(condition instanceof TitlePattern matching)) {
            throw new UnsupportedOperationException("A rule made with avoidingIf holds code, which JSON cannot store."
                    + " Use avoidingMatching or avoiding, or give that rule to the game's builder.");
        }
        int given = matching.givenFlags();
        List<String> flags = FLAGS.entrySet().stream()
                .filter(flag -> (given & flag.getValue()) != 0)
                .map(Map.Entry::getKey)
                .toList();
        return new Json().put("regex", matching.pattern().pattern()).put("flags", unless(List.of(), flags));
    }

    private static Predicate<String> readPattern(Map<?, ?> object) {
        JsonFields fields = new JsonFields("a pattern", object, "regex", "flags");
        int flags = 0;
        for (String name : fields.texts("flags")) {
            Integer flag = FLAGS.get(name);
            if (flag == null) {
                throw new IllegalArgumentException("A pattern has no flag \"" + name + "\". Use " + FLAGS.keySet());
            }
            flags |= flag;
        }
        return new TitlePattern(Pattern.compile(fields.requiredText("regex"), flags));
    }

    private static Duration readTimeLimit(String text) {
        try {
            return Duration.parse(text);
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException("\"timeLimit\" in a request must be a duration such as \"PT10S\"", e);
        }
    }

    private static @Nullable Object unless(Object unset, Object value) {
        return value.equals(unset) ? null : value;
    }
}
