package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class StoredRequestTest {
    private static final GameRequest PLAIN = GameRequest.of("A", "Zoë \"<B>\"");
    private static final Rules RULES = Rules.none()
            .avoiding(List.of("X", "y_z"))
            .avoidingMatching(Pattern.compile("^list", Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS))
            .avoidingMatching(Pattern.compile("(?", Pattern.LITERAL))
            .avoidingCategory("years")
            .avoidingCategory("Category:Category:Odd")
            .avoidingDisambiguation()
            .avoidingMostLinked(3)
            .via("V")
            .via("W");
    private static final GameRequest FULL = PLAIN.withMaxDepth(0)
            .withTimeLimit(Duration.ofNanos(1_500_000_001))
            .withCallBudget(Long.MAX_VALUE)
            .withPageLimit(7)
            .withRules(RULES);

    private final ObjectMapper two = new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    private final JsonMapper three = new JsonMapper();

    @Test
    void requestsAndRulesComeBackEqualThroughBothJacksons() throws Exception {
        for (Object value : List.of(PLAIN, FULL, RULES, Rules.none())) {
            Class<?> type = value.getClass();
            assertThat(List.<Object>of(
                            two.readValue(three.writeValueAsString(value), type),
                            three.readValue(two.writeValueAsString(value), type),
                            two.treeToValue(two.valueToTree(value), type),
                            three.treeToValue(three.valueToTree(value), type)))
                    .containsOnly(value);
        }
    }

    @Test
    void aFlagInsideAPatternStillHoldsOnlyFromThere() {
        Rules rules = Rules.none()
                .avoidingMatching(Pattern.compile("a(?i)b"))
                .avoidingMatching(Pattern.compile("a(?-i)b", Pattern.CASE_INSENSITIVE));

        Rules read = three.readValue(three.writeValueAsString(rules), Rules.class);

        assertThat(List.of("aB", "Ab").stream().filter(read.conditions().get(0)))
                .containsExactly("aB");
        assertThat(List.of("aB", "Ab").stream().filter(read.conditions().get(1)))
                .containsExactly("Ab");
    }

    @Test
    void aRuleThatHoldsCodeIsRefused() {
        GameRequest request = FULL.withMoreRules(Rules.none().avoidingIf(String::isEmpty));

        assertThatThrownBy(() -> two.writeValueAsString(request)).hasMessageContaining("avoidingIf holds code");
        assertThatThrownBy(() -> three.writeValueAsString(request)).hasMessageContaining("avoidingIf holds code");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "rule": {}                                                       | Unknown field "rule"
            "rules": {"avoid": ["X"]}                                        | Unknown field "avoid"
            "rules": []                                                      | must be an object
            "rules": {"via": "X"}                                            | must be a list of strings
            "rules": {"avoiding": [null]}                                    | must be a list of strings
            "rules": {"avoidingDisambiguation": "yes"}                       | must be true or false
            "rules": {"avoidingMatching": [{}]}                              | "regex" in a pattern must be given
            "rules": {"avoidingMatching": [{"regex": "a", "flags": ["i"]}]}  | no flag "i"
            "maxDepth": 2.5                                                  | must be a whole number
            "maxDepth": 4294967297                                           | must be a whole number
            "callBudget": 0                                                  | must be 1 or more
            "timeLimit": "10s"                                               | PT10S
            """)
    void aMistakeIsNamedAndNeverSkipped(String field, String complaint) {
        String json = "{\"start\": \"A\", \"end\": \"B\", " + field + "}";

        assertThatThrownBy(() -> two.readValue(json, GameRequest.class)).hasMessageContaining(complaint);
        assertThatThrownBy(() -> three.readValue(json, GameRequest.class)).hasMessageContaining(complaint);
    }

    @Test
    void moreRulesKeepThoseThatTheRequestHas() {
        Rules more = Rules.none().avoiding(List.of("M")).avoidingMostLinked(1).via("N");

        assertThat(FULL.withMoreRules(more))
                .isEqualTo(FULL.withRules(RULES.avoiding(List.of("M")).via("N")));
        assertThat(PLAIN.withMoreRules(RULES).rules()).isEqualTo(RULES);
    }

    @Test
    void renamingChangesOnlyTheStartTheEndAndTheRequiredPages() {
        GameRequest renamed = FULL.renamed(title -> title + "2");

        assertThat(renamed.start()).isEqualTo("A2");
        assertThat(renamed.end()).isEqualTo(FULL.end() + "2");
        assertThat(renamed.rules().required()).containsExactly("V2", "W2");
        assertThat(renamed.renamed(title -> title.replace("2", ""))).isEqualTo(FULL);
    }
}
