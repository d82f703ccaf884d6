package io.github.wikigame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
    void rulesWithOneHashAndOtherTitlesStayApart() {
        Rules one = Rules.none().avoiding(List.of("Aa"));
        Rules other = Rules.none().avoiding(List.of("BB"));

        assertThat(one).hasSameHashCodeAs(other).isNotEqualTo(other);
        assertThat(one.avoided()).containsExactly("Aa");
    }
}
