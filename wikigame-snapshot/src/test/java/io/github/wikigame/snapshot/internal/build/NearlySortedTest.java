package io.github.wikigame.snapshot.internal.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NearlySortedTest {
    @Test
    void sortsItsRangeHoweverManyNumbersAreOutOfPlace() {
        Random random = new Random(1);
        NearlySorted sorter = new NearlySorted();
        for (int round = 0; round < 2000; round++) {
            int[] numbers = random.ints(2 + random.nextInt(60), -1, 40).sorted().toArray();
            for (int moved = random.nextInt(numbers.length); moved > 0; moved--) {
                numbers[random.nextInt(numbers.length)] = random.nextInt(-1, 40);
            }
            int[] expected = numbers.clone();
            Arrays.sort(expected, 1, expected.length - 1);

            sorter.sort(numbers, 1, numbers.length - 1);

            assertThat(numbers).isEqualTo(expected);
        }
    }
}
