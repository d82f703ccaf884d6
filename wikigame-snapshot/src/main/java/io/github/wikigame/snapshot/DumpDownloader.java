package io.github.wikigame.snapshot;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.pacing.UserAgent;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.snapshot.internal.dump.DumpSet;
import io.github.wikigame.snapshot.internal.dump.MirrorClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;

/**
 * Downloads the tables of a wiki's newest complete dump, one file at a time. Not thread-safe.
 *
 * <p>A download that broke off goes on where it stopped, in this call or a later one, and each file is checked against
 * its published SHA-1. A {@code Retry-After} of up to five minutes is waited for, and a longer one fails the call.
 * Interrupting the calling thread cancels it, with {@link CancellationException}.
 */
public final class DumpDownloader {

    private static final Pattern RUN = Pattern.compile("href=\"(?:[^\"]{0,200}/)?(\\d{8})/?\"");
    private static final int MAX_RUNS = 12;

    private final String wiki;
    private final String contact;
    private List<String> tables = DumpSet.TABLES;
    private boolean xml;
    private URI mirror = URI.create("https://dumps.wikimedia.org/");
    private ImportListener listener = (step, fraction) -> {};
    private Duration retryDelay = Duration.ofSeconds(2);

    private DumpDownloader(String wiki, String contact) {
        this.wiki = wiki;
        this.contact = contact;
    }

    /**
     * Starts a download.
     *
     * @param wiki the wiki's database name, such as {@code enwiki} or {@code simplewiki}
     * @param contact your own e-mail address or URL, for the User-Agent
     * @return a downloader that holds the defaults
     */
    public static DumpDownloader of(String wiki, String contact) {
        Checks.that(
                wiki.matches("[a-z0-9_]{1,64}"),
                "The wiki must be a database name such as enwiki, but is " + Titles.quote(wiki));
        return new DumpDownloader(wiki, UserAgent.checkContact(contact));
    }

    /**
     * Sets where to download from.
     *
     * @param mirror the address that holds a folder for each wiki; {@code https://dumps.wikimedia.org/} by default
     * @return this downloader
     */
    public DumpDownloader mirror(URI mirror) {
        String address =
                UserAgent.checkAddress(mirror, "https://mirror.example/dumps/").toString();
        this.mirror = URI.create(address.endsWith("/") ? address : address + "/");
        return this;
    }

    /**
     * Sets who hears of the progress.
     *
     * @param listener the one listener; none by default
     * @return this downloader
     */
    public DumpDownloader listener(ImportListener listener) {
        this.listener = requireNonNull(listener, "listener");
        return this;
    }

    /**
     * Also fetches {@code categorylinks} and {@code page_props}, so that rules can ban categories and disambiguation pages.
     *
     * @return this downloader
     */
    public DumpDownloader withCategories() {
        this.tables = DumpSet.ALL_TABLES;
        return this;
    }

    /**
     * Fetches the XML dump of the articles' text in place of any tables, for the importer of {@code wikigame-xml}. Its
     * folder is named like {@code enwiki-20261201-xml}.
     *
     * @return this downloader
     */
    public DumpDownloader xml() {
        this.xml = true;
        return this;
    }

    DumpDownloader retryDelay(Duration retryDelay) {
        this.retryDelay = retryDelay;
        return this;
    }

    /**
     * Downloads what is not there yet.
     *
     * @param parent where to keep dumps; it is created if need be
     * @return the folder inside it, named like {@code enwiki-20261201}, for {@link SnapshotImporter#importDumps}
     * @throws WikiSourceException if the mirror has no complete dump of the wiki, or keeps failing
     * @throws WikiGameException if the files cannot be written
     */
    public Path downloadTo(Path parent) {
        MirrorClient client = new MirrorClient(UserAgent.of(mirror, contact), retryDelay, listener::onProgress);
        URI index = mirror.resolve(wiki + "/");
        String listing = client.text(index)
                .orElseThrow(() -> new WikiSourceException(index
                        + " does not exist. Check the mirror, and give the wiki's database name, such as enwiki."));
        List<String> dates = RUN.matcher(listing)
                .results()
                .map(run -> run.group(1))
                .distinct()
                .sorted(Comparator.reverseOrder())
                .limit(MAX_RUNS)
                .toList();
        for (String date : dates) {
            URI run = index.resolve(date + "/");
            List<MirrorClient.Published> files = client.text(run.resolve("dumpstatus.json"))
                    .map(status -> doneFiles(status, run, date))
                    .orElse(List.of());
            if (!files.isEmpty()) {
                Path folder = parent.resolve(wiki + "-" + date + (xml ? "-xml" : ""));
                files.forEach(file -> client.download(file, folder));
                return folder;
            }
        }
        throw new WikiSourceException(index + " has no dump in which all of " + (xml ? "the XML parts" : tables)
                + " are done. Try another mirror, or later.");
    }

    /** Returns all the files that are wanted, or none if any is not done. */
    private List<MirrorClient.Published> doneFiles(String status, URI run, String date) {
        JsonNode jobs;
        try {
            jobs = new ObjectMapper().readTree(status).path("jobs");
        } catch (IOException e) {
            throw new WikiSourceException(run + "dumpstatus.json is not JSON. Try another mirror, or later.", e);
        }
        Map<String, JsonNode> jobByFile = new LinkedHashMap<>();
        if (xml) {
            JsonNode job = jobs.path("articlesmultistreamdump");
            // The job also lists indexes. A name becomes a path, so no other form is taken.
            String part = wiki + "-" + date + "-pages-articles-multistream\\d*\\.xml(-p\\d+p\\d+)?\\.bz2";
            job.path("files").fieldNames().forEachRemaining(name -> {
                if (name.matches(part)) {
                    jobByFile.put(name, job);
                }
            });
        } else {
            tables.forEach(table -> jobByFile.put(
                    wiki + "-" + date + "-" + table + ".sql.gz", jobs.path(table.replace("_", "") + "table")));
        }
        List<MirrorClient.Published> files = new ArrayList<>();
        jobByFile.forEach((name, job) -> {
            JsonNode file = job.path("files").path(name);
            long size = file.path("size").asLong();
            if (job.path("status").asText().equals("done") && file.hasNonNull("sha1") && size > 0) {
                // The status file's own addresses are relative to Wikimedia's host, not to a mirror's folder.
                files.add(new MirrorClient.Published(
                        run.resolve(name), name, size, file.path("sha1").asText()));
            }
        });
        return files.size() == jobByFile.size() ? files : List.of();
    }
}
