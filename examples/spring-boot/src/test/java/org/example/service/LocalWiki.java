package org.example.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;

/** A real MediaWiki on loopback, where Otter leads to the Moon in three clicks. */
record LocalWiki(Path folder, int port) {
    private static final String TOOL = "../../tools/local-wiki";

    static LocalWiki start(Path folder) throws IOException, InterruptedException {
        LocalWiki wiki;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            wiki = new LocalWiki(folder, free.getLocalPort());
        }
        Path links =
                Files.writeString(folder.resolve("links.tsv"), "Otter\tRiver\nRiver\tTide\nTide\tMoon\nMoon\tOtter\n");
        run("", TOOL, "start", folder.toString(), "--port", "" + wiki.port, "--links", links.toString());
        return wiki;
    }

    String api() {
        return "http://127.0.0.1:" + port + "/api.php";
    }

    void edit(String title, String text) throws IOException, InterruptedException {
        run(text, "php", folder + "/mediawiki/maintenance/edit.php", "--conf", folder + "/LocalSettings.php", title);
    }

    void stop() throws IOException, InterruptedException {
        run("", TOOL, "stop", folder.toString());
    }

    void restart() throws IOException, InterruptedException {
        run("", TOOL, "start", folder.toString());
    }

    private static void run(String input, String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (var in = process.outputWriter(UTF_8)) {
            in.write(input);
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }
}
