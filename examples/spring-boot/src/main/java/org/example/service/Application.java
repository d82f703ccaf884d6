package org.example.service;

import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.SnapshotUpdater;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.Files;
import java.time.Duration;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;

/** Spring closes a bean before those that it was made from, so the updates end before the wiki's connections do. */
@SpringBootApplication
@EnableConfigurationProperties(WikiProperties.class)
class Application {
    public static void main(String[] args) {
        SpringApplication.run(Application.class, args);
    }

    @Bean
    HttpWikiDataSource wiki(WikiProperties settings) {
        // A player is waiting, so give up early.
        return HttpWikiDataSource.builder(settings.api())
                .retries(1, Duration.ofMillis(200))
                .build();
    }

    @Bean
    SnapshotUpdater updater(HttpWikiDataSource wiki, WikiProperties settings) {
        if (Files.notExists(settings.snapshot())) {
            SnapshotImporter.to(settings.snapshot()).importWiki(wiki);
        }
        return SnapshotUpdater.of(settings.snapshot(), wiki).withRequestBudget(settings.requestBudget());
    }

    @Bean
    WikiRepository repository(SnapshotUpdater updater, WikiProperties settings) {
        return WikiGames.repository(updater.snapshots())
                .refreshEvery(settings.refreshEvery())
                .build();
    }

    @Bean
    WikiGame game(WikiRepository repository, HttpWikiDataSource wiki) {
        return WikiGames.builder(repository)
                .confirmWith(wiki)
                .timeLimit(Duration.ofSeconds(10))
                .build();
    }

    /** A referee's work does not pass through the game's proxy, so a listener times it. */
    @Bean
    Referee referee(WikiGame game, MeterRegistry meters) {
        return Referee.of(WikiGames.withListener(game, new RefereeCallTimer(meters)));
    }
}
