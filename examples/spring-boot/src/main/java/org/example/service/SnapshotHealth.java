package org.example.service;

import io.github.wikigame.snapshot.SnapshotUpdater;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.TimeGauge;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.stereotype.Component;

/** Says whether the snapshot keeps up with its wiki. A stale one still solves games, so the service is not DOWN. */
@Component("snapshot")
class SnapshotHealth implements HealthIndicator {
    private final SnapshotUpdater updater;
    private final Duration staleAfter;

    SnapshotHealth(SnapshotUpdater updater, WikiProperties settings, MeterRegistry meters) {
        this.updater = updater;
        this.staleAfter = settings.staleAfter();
        TimeGauge.builder("wikigame.snapshot.age", () -> age().toSeconds(), TimeUnit.SECONDS)
                .register(meters);
    }

    @Override
    public Health health() {
        Duration age = age();
        boolean outOfBudget =
                updater.lastReport().filter(report -> !report.isCurrent()).isPresent();
        Health.Builder health = outOfBudget || age.compareTo(staleAfter) > 0 ? Health.status("STALE") : Health.up();
        updater.lastFailure().ifPresent(health::withException);
        return health.withDetail("ageSeconds", age.toSeconds())
                .withDetail("outOfBudget", outOfBudget)
                .build();
    }

    private Duration age() {
        return Duration.between(updater.time(), Instant.now());
    }
}
