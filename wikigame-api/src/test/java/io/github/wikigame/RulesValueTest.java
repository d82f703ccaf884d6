package io.github.wikigame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RulesValueTest {
    @Test
    void equalRulesCompareTheirTitlesOnlyOnce() {
        Rules key = Rules.none().avoiding(List.of("Otter", "Moon"));
        Rules again = Rules.none().avoiding(List.of("Otter", "Moon"));
        Map<Rules, String> cache = new HashMap<>(Map.of(key, "resolved"));

        assertThat(cache.get(again)).isEqualTo("resolved");
        assertThat(again.avoided()).isSameAs(key.avoided());
    }

    @Test
    void rulesWithOneHashAndOtherTitlesStayApart() {
        Rules one = Rules.none().avoiding(List.of("Aa"));
        Rules other = Rules.none().avoiding(List.of("BB"));

        assertThat(one).hasSameHashCodeAs(other).isNotEqualTo(other);
        assertThat(one.avoided()).containsExactly("Aa");
    }
}
