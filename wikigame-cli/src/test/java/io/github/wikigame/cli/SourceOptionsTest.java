package io.github.wikigame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceOptionsTest {
    @Test
    void namespacesApplyToADatabase(@TempDir Path folder) throws SQLException {
        String url = "jdbc:sqlite:" + folder.resolve("wiki.sqlite");
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate("""
                    CREATE TABLE page (page_id, page_namespace, page_title, page_is_redirect);
                    CREATE TABLE redirect (rd_from, rd_namespace, rd_title, rd_interwiki);
                    CREATE TABLE pagelinks (pl_from, pl_namespace, pl_title);
                    INSERT INTO page VALUES (1, 0, 'Nutria', 0), (2, 104, 'Lunas', 0), (3, 0, 'Luna', 0);
                    INSERT INTO pagelinks VALUES (1, 104, 'Lunas'), (2, 0, 'Luna');
                    """);
        }

        assertThat(Ran.command("play", "Nutria", "Luna", "--jdbc", url).exit()).isOne();
        assertThat(Ran.command("play", "Nutria", "Luna", "--jdbc", url, "--namespaces", "0,104=Anexo")
                        .out())
                .contains("Nutria -> Anexo:Lunas -> Luna");
    }

    @Test
    void aDamagedSnapshotIsRefusedUnlessThatCheckIsTurnedOff(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("wiki.snapshot");
        Ran.command("import", "--links", Files.writeString(folder.resolve("links"), "A\tB\n"), "--out", file);
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - 1]++;
        Files.write(file, bytes);

        assertThat(List.of(
                        Ran.command("play", "A", "B", "--snapshot", file),
                        Ran.command("report", "--snapshot", file),
                        Ran.command("verify", file),
                        Ran.command("serve", "--port", 0, "--snapshot", file, "--no-verify")))
                .allSatisfy(ran -> {
                    assertThat(ran.exit()).isEqualTo(Exit.FAILED);
                    assertThat(ran.err()).contains("fails its checksum");
                });
        assertThat(List.of(
                        Ran.command("play", "A", "B", "--snapshot", file, "--no-verify"),
                        Ran.command("report", "--from", "A", "--snapshot", file, "--no-verify")))
                .allMatch(ran -> ran.exit() == Exit.DONE);
    }

    @Test
    void aSourceThatCannotTellProseSaysWhichCan() {
        assertThat(List.of(
                        Ran.command("play", "Otter", "Moon", "--prose"),
                        Ran.command("check", "Otter", "Moon", "--prose", "--jdbc", "jdbc:sqlite::memory:")))
                .allSatisfy(ran -> {
                    assertThat(ran.exit()).isEqualTo(Exit.BAD_INPUT);
                    assertThat(ran.err()).contains("cannot tell prose", "--api", "XML dump");
                });
    }

    @Test
    void aSnapshotOfAnXmlDumpPlaysByProse(@TempDir Path scratch) throws IOException {
        String page = "<page><title>%s</title><ns>0</ns><revision><text>%s</text></revision></page>";
        Path dump = Files.writeString(
                scratch.resolve("wiki.xml"),
                "<mediawiki>" + page.formatted("A", "[[B]] {{T|[[C]]}}") + page.formatted("B", "[[C]]")
                        + page.formatted("C", "") + "</mediawiki>");
        String snapshot = scratch.resolve("out").toString();

        assertThat(Ran.command("import", dump.toString(), "--out", snapshot).out())
                .contains("3 articles", "2 links");
        assertThat(Ran.command("play", "A", "C", "--prose", "--snapshot", snapshot)
                        .out())
                .contains("2 clicks");
    }

    @Test
    void aSnapshotAloneTakesNamespacesWithANote() {
        Ran ran = Ran.command("play", "Otter", "Moon", "--namespaces", "0,104");

        assertThat(ran.exit()).isZero();
        assertThat(ran.err()).contains("already holds its namespaces");
    }

    @Test
    void basicCredentialsComeFromTheEnvironment() throws IOException {
        List<String> sent = new CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            sent.add(exchange.getRequestHeaders().getFirst("Authorization"));
            exchange.sendResponseHeaders(404, -1);
            exchange.close();
        });
        server.start();
        try {
            PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
            Map<String, String> environment = Map.of("WIKIGAME_BASIC_USER", "u", "WIKIGAME_BASIC_PASSWORD", "p");
            String api = "http://127.0.0.1:" + server.getAddress().getPort() + "/api.php";
            Main.run(
                    new Terminal(InputStream.nullInputStream(), nowhere, nowhere, environment),
                    List.of(),
                    "play",
                    "A",
                    "B",
                    "--api",
                    api);
        } finally {
            server.stop(0);
        }

        assertThat(sent).containsOnly("Basic dTpw");
    }
}
