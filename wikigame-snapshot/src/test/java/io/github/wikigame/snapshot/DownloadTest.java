package io.github.wikigame.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DownloadTest {
    private static final String LINKS = "/dumps/testwiki/20261201/testwiki-20261201-pagelinks.sql.gz";

    @TempDir
    Path folder;

    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private volatile int mostBytesAtOnce = Integer.MAX_VALUE;
    private volatile boolean takesRanges = true;
    private final Queue<Refusal> refusals = new ConcurrentLinkedQueue<>();
    private HttpServer mirror;

    @BeforeEach
    void publish() throws Exception {
        ObjectNode status = new ObjectMapper().createObjectNode();
        Map<String, String> tables = new TestDumps(TestWiki.awkward(), TestDumps.Layout.WIKIMEDIA, 1).tables;
        tables.putAll(Map.of("categorylinks", "-- categories", "page_props", "-- properties"));
        for (Map.Entry<String, String> table : tables.entrySet()) {
            String name = "testwiki-20261201-" + table.getKey() + ".sql.gz";
            String job = table.getKey().replace("page_props", "pageprops") + "table";
            addFile(status, job, name, TestDumps.gzipped(table.getValue()));
        }
        files.put("/dumps/testwiki/20261201/dumpstatus.json", status.toString().getBytes(UTF_8));
        files.put(
                "/dumps/testwiki/20261220/dumpstatus.json",
                status.toString()
                        .replace("20261201", "20261220")
                        .replaceFirst("(pagetable\\W+status\\W+)done", "$1waiting")
                        .getBytes(UTF_8));
        files.put(
                "/dumps/testwiki/",
                "<a href=\"20261101/\"></a><a href=\"20261201/\"></a><a href=\"20261220/\"></a><a href=\"latest/\"></a>"
                        .getBytes(UTF_8));
        mirror = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        mirror.createContext("/", this::serve);
        mirror.start();
    }

    private void addFile(ObjectNode status, String job, String name, byte[] bytes) throws Exception {
        files.put("/dumps/testwiki/20261201/" + name, bytes);
        byte[] sha1 = MessageDigest.getInstance("SHA-1").digest(bytes);
        status.withObject("/jobs/" + job)
                .put("status", "done")
                .withObject("/files/" + name)
                .put("size", bytes.length)
                .put("sha1", HexFormat.of().formatHex(sha1));
    }

    @AfterEach
    void stop() {
        mirror.stop(0);
    }

    @Test
    void takesTheNewestCompleteDumpAndNothingTwice() {
        Path dumps = download("testwiki");
        requests.clear();

        assertThat(download("testwiki")).isEqualTo(dumps).hasFileName("testwiki-20261201");
        assertThat(requests)
                .noneMatch(request -> request.contains(".gz"))
                .allMatch(request -> request.contains("(me@example.org)"));
        assertThat(SnapshotImporter.to(folder.resolve("out")).importDumps(dumps).skippedRows())
                .isEmpty();
    }

    @Test
    void fetchesThePartsOfTheXmlDumpInPlaceOfTheTables() throws Exception {
        String stem = "testwiki-20261201-pages-articles-multistream";
        List<String> names = List.of(stem + "1.xml-p1p9.bz2", stem + "2.xml-p10p19.bz2", stem + "-index1.txt-p1p9.bz2");
        DumpDownloader downloader = DumpDownloader.of("testwiki", "me@example.org")
                .mirror(URI.create("http://127.0.0.1:" + mirror.getAddress().getPort() + "/dumps"))
                .xml();
        assertThatThrownBy(() -> downloader.downloadTo(folder)).hasMessageContaining("XML parts");
        ObjectNode status = new ObjectMapper().createObjectNode();
        for (String name : names) {
            addFile(status, "articlesmultistreamdump", name, name.getBytes(UTF_8));
        }
        files.put("/dumps/testwiki/20261201/dumpstatus.json", status.toString().getBytes(UTF_8));

        assertThat(downloader.downloadTo(folder).toFile().list()).containsExactlyInAnyOrder(names.get(0), names.get(1));
    }

    @Test
    void fetchesCategoriesAndPropertiesOnlyWhenAsked() {
        assertThat(download("testwiki").toFile().list()).noneMatch(name -> name.contains("categorylinks"));

        Path dumps = DumpDownloader.of("testwiki", "me@example.org")
                .mirror(URI.create("http://127.0.0.1:" + mirror.getAddress().getPort() + "/dumps"))
                .withCategories()
                .downloadTo(folder);

        assertThat(dumps.toFile().list())
                .contains("testwiki-20261201-categorylinks.sql.gz", "testwiki-20261201-page_props.sql.gz");
    }

    @Test
    void aDownloadThatKeepsBreakingGoesOnWhereItStopped() {
        mostBytesAtOnce = 2000;

        assertThat(linksIn(download("testwiki"))).hasBinaryContent(files.get(LINKS));
        assertThat(requests).anyMatch(request -> request.startsWith(LINKS + " bytes=4000-"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBadStartFromAnEarlierRunIsReplaced(boolean takesRanges) throws IOException {
        this.takesRanges = takesRanges;
        Files.writeString(
                Path.of(linksIn(Files.createDirectories(folder.resolve("testwiki-20261201"))) + ".part"),
                "not the file");

        assertThat(linksIn(download("testwiki"))).hasBinaryContent(files.get(LINKS));
    }

    @Test
    void aFileThatFailsItsChecksumIsNotKept() {
        files.get(LINKS)[100] ^= 1;

        assertThatThrownBy(() -> download("testwiki")).hasMessageContainingAll("pagelinks.sql.gz", "checksum");
        assertThat(folder.resolve("testwiki-20261201")).isDirectoryNotContaining("glob:**pagelinks*");
    }

    @Test
    void anUnknownWikiSaysWhatToGive() {
        assertThatThrownBy(() -> download("en")).hasMessageContaining("such as enwiki");
    }

    @Test
    void waitsAsLongAsTheMirrorAsks() {
        refusals.add(new Refusal(429, "Retry-After", "1"));
        long start = System.nanoTime();

        assertThat(linksIn(download("testwiki"))).exists();
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
    }

    @Test
    void aVeryLongPauseIsNamedAndNotWaitedFor() {
        refusals.add(new Refusal(503, "Retry-After", "3600"));

        assertThatThrownBy(() -> download("testwiki")).hasMessageContaining("3600 seconds");
        assertThat(requests).hasSize(1);
    }

    @Test
    void aRedirectThatIsNotFollowedSaysWhereItLeads() {
        String secure = "https://localhost:" + mirror.getAddress().getPort() + "/dumps/testwiki/";
        refusals.add(new Refusal(301, "Location", secure));

        assertThatThrownBy(() -> download("testwiki")).hasMessageContaining(secure);
    }

    private record Refusal(int status, String header, String value) {}

    private static Path linksIn(Path dumps) {
        return dumps.resolve("testwiki-20261201-pagelinks.sql.gz");
    }

    private Path download(String wiki) {
        return DumpDownloader.of(wiki, "me@example.org")
                .mirror(URI.create("http://localhost:" + mirror.getAddress().getPort() + "/dumps"))
                .retryDelay(Duration.ZERO)
                .downloadTo(folder);
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String range = exchange.getRequestHeaders().getFirst("Range");
            requests.add(exchange.getRequestURI() + " " + range + " "
                    + exchange.getRequestHeaders().getFirst("User-Agent"));
            Refusal refusal = refusals.poll();
            if (refusal != null) {
                exchange.getResponseHeaders().add(refusal.header(), refusal.value());
                exchange.sendResponseHeaders(refusal.status(), -1);
                return;
            }
            byte[] file = files.get(exchange.getRequestURI().getPath());
            if (file == null) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            int from = range == null || !takesRanges ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
            exchange.sendResponseHeaders(from == 0 ? 200 : 206, file.length - from);
            exchange.getResponseBody().write(file, from, Math.min(mostBytesAtOnce, file.length - from));
            exchange.getResponseBody().flush();
        }
    }
}
