package io.github.wikigame.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Provenance.Freshness;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.WikiExecutor;
import io.github.wikigame.core.WikiExecutors;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.SnapshotUpdater;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.aop.framework.ProxyFactory;

/** A bean that Spring has put behind a subclass, or behind a proxy of its interfaces, works as it does without. */
@ParameterizedClass
@ValueSource(booleans = {true, false})
class ProxiedSourcesTest {
    private static final GameRequest GAME = GameRequest.of("Otter", "Moon");

    private final boolean subclass;

    ProxiedSourcesTest(boolean subclass) {
        this.subclass = subclass;
    }

    @Test
    void aSnapshotStillSearchesItself() {
        try (WikiSnapshot snapshot = proxy(snapshot())) {
            assertThat(solve(snapshot).provenance().freshness()).isEqualTo(Freshness.SNAPSHOT);
            assertThat(snapshot.distancesFrom("Otter").clicks("Moon")).hasValue(1);
        }
    }

    @Test
    void aProxyOfThePublicInterfaceAloneHidesNothing() {
        try (WikiRepository repository =
                WikiGames.repository(ProxiedSourcesTest::snapshot).build()) {
            ProxyFactory factory = new ProxyFactory();
            factory.setTarget(proxy(repository));
            factory.addInterface(WikiDataSource.class);
            WikiDataSource source = (WikiDataSource) factory.getProxy();

            assertThat(solve(source).provenance().freshness()).isEqualTo(Freshness.SNAPSHOT);
            assertThat(solve(source).cost().sourceCalls()).isZero();
            try (WikiSnapshot held = WikiSnapshot.in(source)) {
                assertThat(held.articleCount()).isEqualTo(2);
            }
        }
    }

    @Test
    void aRepositoryIsStillRefreshedByTheOneAroundIt() {
        try (WikiRepository inner =
                        proxy(WikiGames.repository(ProxiedSourcesTest::snapshot).build());
                WikiRepository outer = WikiGames.repository(proxy(WikiGames.rateLimited(inner, 6000)))
                        .build()) {
            outer.refresh();

            assertThat(inner.stats().refreshes()).isEqualTo(1);
            assertThat(solve(outer).provenance().freshness()).isEqualTo(Freshness.SNAPSHOT);
        }
    }

    @Test
    void aFallbackStillNamesItsSource() {
        try (WikiSnapshot snapshot = snapshot()) {
            WikiDataSource guarded = proxy(WikiGames.withFallback(snapshot, new Hub()));

            assertThat(solve(guarded).provenance().freshness()).isEqualTo(Freshness.SNAPSHOT);
        }
    }

    @Test
    void aDatabaseIsStillCrawledAndFollowed(@TempDir Path folder) throws SQLException {
        Path file = folder.resolve("wiki.snapshot");
        try (HikariDataSource pool = new HikariDataSource()) {
            pool.setJdbcUrl("jdbc:sqlite:" + folder.resolve("wiki.sqlite"));
            try (Connection connection = pool.getConnection();
                    Statement sql = connection.createStatement()) {
                sql.executeUpdate("""
                        CREATE TABLE page (page_id, page_namespace, page_title, page_is_redirect, page_touched, page_links_updated, page_latest);
                        CREATE TABLE redirect (rd_from, rd_namespace, rd_title, rd_interwiki);
                        CREATE TABLE pagelinks (pl_from, pl_namespace, pl_title);
                        CREATE TABLE templatelinks (tl_from, tl_namespace, tl_title);
                        CREATE TABLE logging (log_id, log_timestamp, log_namespace, log_title, log_page);
                        INSERT INTO page VALUES (1, 0, 'Otter', 0, '20261201090000', NULL, 1)""");
                JdbcWikiDataSource wiki = proxy(JdbcWikiDataSource.of(pool));
                SnapshotImporter.to(file).importWiki(wiki);
                sql.executeUpdate("INSERT INTO page VALUES (2, 0, 'Moon', 0, '20261202090000', NULL, 2)");

                assertThat(SnapshotUpdater.of(file, wiki).update().addedArticles())
                        .containsExactly("Moon");
            }
        }
    }

    @Test
    void aCrawlStillReachesTheApiSource(@TempDir Path folder) {
        HttpWikiDataSource wiki = proxy(HttpWikiDataSource.builder(URI.create("http://127.0.0.1/api.php"))
                .build());
        wiki.close();

        assertThatThrownBy(() ->
                        SnapshotImporter.to(folder.resolve("wiki.snapshot")).importWiki(wiki))
                .hasMessageContaining("is closed");
    }

    @Test
    void aSourceOfYourOwnIsNotTakenForOneThatBatches() {
        GameResult result =
                WikiGames.oneWay(this.<WikiDataSource>proxy(new Hub())).solve(GAME);

        assertThat(result.cost().sourceCalls()).isGreaterThan(Hub.SPOKES.size());
    }

    @Test
    void anExecutorStillPlays() {
        try (WikiExecutor pool = proxy(WikiExecutors.platform(2))) {
            assertThat(WikiGames.builder(new Hub()).executor(pool).build().play("Otter", "Spoke 1", 1))
                    .hasSize(2);
        }
    }

    private static GameResult solve(WikiDataSource source) {
        return WikiGames.twoWay(source).solve(GAME);
    }

    private static WikiSnapshot snapshot() {
        return WikiSnapshot.inMemory("test", LocalDate.EPOCH, links -> links.link("Otter", "Moon"));
    }

    @SuppressWarnings("unchecked") // the caller names an interface of the bean's
    private <T> T proxy(T bean) {
        ProxyFactory factory = new ProxyFactory(bean);
        factory.setProxyTargetClass(subclass);
        return (T) factory.getProxy();
    }

    /** Otter leads to dead ends alone, so a game reads each of them. */
    static class Hub implements WikiDataSource {
        static final List<String> SPOKES =
                IntStream.range(0, 10).mapToObj(i -> "Spoke " + i).toList();

        @Override
        public List<String> getLinksByTitle(String title) {
            return title.equals("Otter") ? SPOKES : List.of();
        }

        @Override
        public List<String> getBacklinksByTitle(String title) {
            return SPOKES.contains(title) ? List.of("Otter") : List.of();
        }
    }
}
