package io.github.wikigame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RulesValueTest {
    @Test
    void equalRulesShareTheirTitlesSoThatComparingThemReadsNone() {
        Rules key = Rules.none().avoiding(List.of("Otter", "Moon"));
        Rules again = Rules.none().avoiding(List.of("Otter")).avoiding(List.of("Moon"));

        assertThat(again.avoided()).isSameAs(key.avoided());
        assertThat(again).isEqualTo(key);
    }

    @Test
    void rulesPrintAsTheCallsThatMakeThemWithLongListsCut() {
        Rules rules = Rules.none()
                .avoiding(List.of("A", "B", "C", "D", "E", "F", "G"))
                .avoidingMatching(Pattern.compile("^List"))
                .avoidingIf(String::isBlank)
                .avoidingCategory("Years")
                .avoidingDisambiguation()
                .avoidingMostLinked(3)
                .via("Moon");

        assertThat(Rules.none()).hasToString("Rules.none()");
        assertThat(rules)
                .hasToString("Rules.none().avoiding(A, B, C, D, E and 2 more).avoidingIf(/^List/, a condition)"
                        + ".avoidingCategory(Years).avoidingDisambiguation().avoidingMostLinked(3).via(Moon)");
    }

    @Test
    void rulesWithOneHashAndOtherTitlesStayApart() {
        Rules one = Rules.none().avoiding(List.of("Aa"));
        Rules other = Rules.none().avoiding(List.of("BB"));

        assertThat(one).hasSameHashCodeAs(other).isNotEqualTo(other);
        assertThat(one.avoided()).containsExactly("Aa");
    }
}
