package io.github.wikigame.cli.options;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoolsTest {
    @ParameterizedTest
    @CsvSource({
        "localhost/wiki, disable, true",
        "[::1]:3307/tesslawiki, disable, true",
        "localhost/wiki?useSSL=false, , true",
        "localhost/wiki?allowPublicKeyRetrieval=false, disable, ",
        "localhost.example/wiki, , "
    })
    void onlyOnThisMachineIsTheLoginRelaxed(String address, String sslMode, String keyRetrieval) {
        try (HikariDataSource pool = Pools.open("jdbc:mysql://" + address, Map.of(), 1)) {
            assertThat(pool.getDataSourceProperties().get("sslMode")).isEqualTo(sslMode);
            assertThat(pool.getDataSourceProperties().get("allowPublicKeyRetrieval"))
                    .isEqualTo(keyRetrieval);
        }
    }
}
