package io.github.wikigame.benchmarks;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;

/** A seeded random wiki whose lists are slow, and may fail, as if they came over a network. None comes before the gate opens. */
record RemoteWiki(WikiSnapshot graph, int delayMillis, double failureRate, CountDownLatch gate)
        implements WikiDataSource {

    private static final int HUB_RARITY = 1000;

    /** Takes the size of each of some unconnected parts, by what their titles start with. Each has a hub, its page 0. */
    static WikiSnapshot randomGraph(Map<String, Integer> parts, int linksPerPage) throws IOException {
        Path file = Files.createTempFile("wikigame", ".snapshot");
        file.toFile().deleteOnExit();
        Random random = new Random(1);
        SnapshotImporter.to(file).importLinks("random", LocalDate.EPOCH, list -> {
            new TreeMap<>(parts).forEach((name, pages) -> {
                for (int link = 0; link < pages * linksPerPage; link++) {
                    int target = random.nextInt(HUB_RARITY) == 0 ? 0 : random.nextInt(pages);
                    list.link(name + link % pages, name + target);
                }
            });
        });
        return WikiSnapshot.open(file);
    }

    @Override
    public List<String> getLinksByTitle(String title) {
        travel();
        return graph.getLinksByTitle(title);
    }

    @Override
    public List<String> getBacklinksByTitle(String title) {
        travel();
        return graph.getBacklinksByTitle(title);
    }

    private void travel() {
        try {
            gate.await();
            Thread.sleep(delayMillis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        if (ThreadLocalRandom.current().nextDouble() < failureRate) {
            throw new WikiSourceException("A planned fault");
        }
    }
}
