package org.example.service;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.Referee;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.example.service.Service.Reply;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.aop.support.AopUtils;
import org.springframework.boot.SpringApplication;
import tools.jackson.databind.json.JsonMapper;

/** Runs the service against a real MediaWiki. Each test starts without a snapshot. */
class ServiceIT {
    private static final String SOLVE = "/solve?start=Otter&end=Moon";
    private static final String HEALTH = "/actuator/health";
    private static final String DETAILS = "/components/snapshot/details";
    private static final String OFTEN = "--wiki.refresh-every=200ms";
    private static LocalWiki wiki;

    @TempDir
    Path folder;

    @BeforeAll
    static void startWiki(@TempDir Path home) throws Exception {
        wiki = LocalWiki.start(home);
    }

    @AfterAll
    static void stopWiki() throws Exception {
        wiki.stop();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void solvesAndJudgesThroughEitherKindOfProxy(boolean subclass) throws Exception {
        try (Service service = start("--spring.aop.proxy-target-class=" + subclass)) {
            WikiGame game = service.beans().getBean(WikiGame.class);
            assertThat(subclass ? AopUtils.isCglibProxy(game) : AopUtils.isJdkDynamicProxy(game))
                    .isTrue();
            assertThat(Referee.of(game).bestClicks(Referee.of(game).start(GameRequest.of("Otter", "Moon"))))
                    .containsExactly("River");

            assertThat(service.get(SOLVE).at("/path/2")).isEqualTo("Tide");
            Reply verdict = service.post("/move", play("Otter", "River"));
            assertThat(verdict.at("/legal")).isEqualTo("true");
            assertThat(verdict.at("/clicksLeft")).isEqualTo("2");
            assertThat(service.post("/score", play("Otter", "River", "Tide", "Moon"))
                            .at("/extraClicks"))
                    .isEqualTo("0");

            assertThat(metric(service, "wikigame.solve")).isEqualTo(1);
            assertThat(metric(service, "wikigame.referee.calls?tag=outcome:ANSWERED"))
                    .isPositive();
        }
    }

    @Test
    void refusesBadInputAndIllegalTrails() throws Exception {
        try (Service service = start()) {
            assertThat(service.get("/solve?start=Otter").status()).isEqualTo(400);
            assertThat(service.get("/solve?start=Otter&end=").status()).isEqualTo(400);
            assertThat(service.get("/solve?start=Otter&end=a%7Cb").status()).isEqualTo(400);
            assertThat(service.get("/solve?start=Otter&end=Mars").status()).isEqualTo(404);
            for (String body :
                    List.of("{", "{}", play(), play("Otter", " "), play("Otter").replace("[", "[null,"))) {
                assertThat(service.post("/move", body).status()).as(body).isEqualTo(400);
            }

            String skipsRiver = play("Otter", "Tide", "Moon");
            assertThat(service.post("/move", skipsRiver).at("/foul/hop")).isEqualTo("1");
            for (String body : List.of(skipsRiver, play("Tide", "Moon"), play("Otter", "River"))) {
                assertThat(service.post("/score", body).status()).as(body).isEqualTo(422);
            }
        }
    }

    @Test
    void doesNotStartWithoutTheAddressOfAWiki() {
        assertThatThrownBy(() -> SpringApplication.run(
                        Application.class,
                        "--logging.level.root=off",
                        "--spring.main.banner-mode=off",
                        "--server.port=0"))
                .rootCause()
                .hasMessageContaining("give --wiki.api=");
    }

    @Test
    void followsAnEdit() throws Throwable {
        wiki.edit("Comet", "[[Otter]]");
        try (Service service = start(OFTEN)) {
            // A confirmed game sees no link that is newer than the snapshot.
            String solve = "/solve?start=Comet&end=Tide";
            assertThat(service.get(solve).at("/clicks")).isEqualTo("3");
            wiki.edit("Comet", "[[Otter]] [[Tide]]");
            eventually(() -> assertThat(service.get(solve).at("/clicks")).isEqualTo("1"));
        }
    }

    @Test
    void isStaleWhileTheBudgetRunsOut() throws Throwable {
        try (Service service = start("--wiki.request-budget=6", "--wiki.refresh-every=1h")) {
            WikiRepository repository = service.beans().getBean(WikiRepository.class);
            assertThat(service.get(HEALTH).at("/status")).isEqualTo("UP");

            // A request reads 500 links.
            wiki.edit(
                    "List",
                    IntStream.range(0, 3100).mapToObj(i -> "[[Item " + i + "]]").collect(joining()));
            repository.refresh();
            Reply health = service.get(HEALTH);
            assertThat(health.at("/status")).isEqualTo("STALE");
            assertThat(health.status()).isEqualTo(200);
            assertThat(health.at(DETAILS + "/outOfBudget")).isEqualTo("true");

            eventually(() -> {
                repository.refresh();
                assertThat(service.get(HEALTH).at("/status")).isEqualTo("UP");
            });
        }
    }

    @Test
    void startsAndIsStaleWhileTheWikiIsDown() throws Throwable {
        start().close();
        wiki.stop();
        try (Service service = start(OFTEN, "--wiki.stale-after=3s")) {
            try {
                assertThat(service.get(SOLVE).at("/freshness")).isEqualTo("unconfirmed");
                assertThat(service.post("/move", play("Otter", "River")).status())
                        .isEqualTo(503);
                eventually(() -> assertThat(service.get(HEALTH).toString()).contains("STALE", "No connection"));
                assertThat(metric(service, "wikigame.snapshot.age")).isGreaterThanOrEqualTo(3);
            } finally {
                wiki.restart();
            }
            eventually(() -> assertThat(service.get(HEALTH).at("/status")).isEqualTo("UP"));
            assertThat(service.get(HEALTH).json().at(DETAILS).has("error")).isFalse();
        }
    }

    @Test
    void stopsWithNoThreadLeft() throws Throwable {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        try (Service service = start(OFTEN)) {
            // Spring closes a bean's dependents before the bean.
            var beans = service.beans().getBeanFactory();
            assertThat(beans.getDependentBeans("wiki")).contains("updater", "game");
            assertThat(beans.getDependentBeans("updater")).contains("repository");

            WikiRepository repository = service.beans().getBean(WikiRepository.class);
            service.post("/move", play("Otter", "River"));
            eventually(() -> assertThat(repository.stats().refreshes()).isPositive());
        }

        // The common pool is the JVM's.
        eventually(() -> assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> !thread.getName().startsWith("ForkJoinPool.commonPool"))
                .filteredOn(
                        thread -> !before.contains(thread) || thread.getName().matches("(wikigame|HttpClient)-.*"))
                .isEmpty());
    }

    private Service start(String... options) {
        return Service.start(wiki, folder.resolve("wiki.snapshot"), options);
    }

    private static String play(String... trail) {
        return JsonMapper.shared().writeValueAsString(new GameController.Play("Otter", "Moon", List.of(trail)));
    }

    private static double metric(Service service, String name) throws Exception {
        return Double.parseDouble(service.get("/actuator/metrics/" + name).at("/measurements/0/value"));
    }

    private static void eventually(Executable assertion) throws Throwable {
        Instant deadline = Instant.now().plusSeconds(30);
        while (true) {
            try {
                assertion.execute();
                return;
            } catch (AssertionError e) {
                if (Instant.now().isAfter(deadline)) {
                    throw e;
                }
                Thread.sleep(100);
            }
        }
    }
}
