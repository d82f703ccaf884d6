package io.github.wikigame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExplainCommandTest {
    @Test
    void jsonLeavesOutWhatASnapshotCannotTell() {
        assertThat(Ran.command("play", "lutra", "H2O", "--json", "--explain").out())
                .endsWith("\"hops\":[{\"from\":\"Otter\",\"to\":\"River\"},{\"from\":\"River\",\"to\":\"Water\"}]}\n");
        assertThat(Ran.command("play", "Otter", "Atlantis", "--json", "--explain")
                        .out())
                .contains("no-path")
                .doesNotContain("hops");
    }

    @Test
    void aSnapshotSaysWhichSourceTellsMore() {
        Ran ran = Ran.command("play", "lutra", "H2O", "--explain");

        assertThat(ran.exit()).isZero();
        assertThat(ran.out()).endsWith("1. Otter -> River\n2. River -> Water\n");
        assertThat(ran.err()).contains("--api");
    }
}
