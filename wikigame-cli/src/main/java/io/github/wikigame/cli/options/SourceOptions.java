package io.github.wikigame.cli.options;

import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.console.Terminal;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which wiki to play on. */
public final class SourceOptions {
    @Option(
            names = "--wiki",
            paramLabel = "LANGUAGE",
            description = "Play on this Wikipedia, such as en or ru. Needs --contact.")
    private @Nullable String language;

    @Option(
            names = "--snapshot",
            paramLabel = "FILE",
            description = "Play on this snapshot. With a second source, confirm each"
                    + " path there. With no source at all, play on a small invented sample.")
    private @Nullable Path snapshot;

    @Mixin
    private VerifyOption verifyOption = new VerifyOption();

    @Mixin
    private LiveOptions live = new LiveOptions();

    /** Says whether no source is named. */
    public boolean isSample() {
        return snapshot == null && !hasLive();
    }

    /** Returns the file that {@code --snapshot} names. */
    public Optional<Path> snapshotFile() {
        return Optional.ofNullable(snapshot);
    }

    /** Says whether {@code --wiki ru} is given. */
    public boolean isRussianWikipedia() {
        return "ru".equals(language);
    }

    /** Returns what a title is added to, to link to its page, where the source tells. */
    public Optional<URI> articleBase() {
        if (language != null) {
            return Optional.of(HttpWikiDataSource.wikipediaApi(language).resolve("/wiki/"));
        }
        return Optional.ofNullable(live.api).map(address -> address.resolve("index.php?title="));
    }

    /** Opens what is named, or else the sample. The caller closes it. */
    public Sources open(Terminal terminal) {
        Subcommand.require(
                Stream.of(language, live.api, live.jdbc)
                                .filter(Objects::nonNull)
                                .count()
                        <= 1,
                "Give only one of --wiki, --api and --jdbc.");
        if (live.namespaces.isGiven() && !hasLive()) {
            terminal.say(
                    "A snapshot already holds its namespaces, so --namespaces changes nothing here. Give it to wikigame import.");
        }
        WikiSnapshot local = snapshot != null ? verifyOption.open(snapshot) : isSample() ? WikiSnapshot.sample() : null;
        try {
            if (live.prose && local != null && !local.isProse()) {
                throw LiveOptions.noProse(isSample() ? "The sample wiki" : "This snapshot");
            }
            Sources running = hasLive() ? openLive(terminal) : new Sources(null, null, () -> {});
            return new Sources(local, running.live(), running.closeLive());
        } catch (RuntimeException e) {
            Optional.ofNullable(local).ifPresent(WikiSnapshot::close);
            throw e;
        }
    }

    private boolean hasLive() {
        return language != null || live.isGiven();
    }

    private Sources openLive(Terminal terminal) {
        if (language == null) {
            return live.open(terminal);
        }
        URI address = HttpWikiDataSource.wikipediaApi(language);
        Subcommand.require(
                live.contact != null, "Wikimedia requires a contact. Add --contact with your e-mail address or URL.");
        return live.open(address, terminal);
    }
}
