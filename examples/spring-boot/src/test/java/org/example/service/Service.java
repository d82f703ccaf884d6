package org.example.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The running application, and a client for it that starts no threads. */
record Service(ConfigurableApplicationContext beans) implements AutoCloseable {
    static Service start(LocalWiki wiki, Path snapshot, String... options) {
        return new Service(new SpringApplicationBuilder(Application.class)
                .properties("server.port=0", "logging.level.root=error", "spring.main.banner-mode=off")
                .properties("wiki.api=" + wiki.api())
                .run(Stream.concat(Stream.of("--wiki.snapshot=" + snapshot), Stream.of(options))
                        .toArray(String[]::new)));
    }

    Reply get(String path) throws IOException {
        return read(connect(path));
    }

    Reply post(String path, String json) throws IOException {
        HttpURLConnection connection = connect(path);
        connection.setRequestProperty("Content-Type", "application/json");
        connection.setDoOutput(true);
        connection.getOutputStream().write(json.getBytes(UTF_8));
        return read(connection);
    }

    @Override
    public void close() {
        beans.close();
    }

    private HttpURLConnection connect(String path) throws IOException {
        URI uri = URI.create("http://127.0.0.1:" + beans.getEnvironment().getProperty("local.server.port") + path);
        HttpURLConnection connection = (HttpURLConnection) uri.toURL().openConnection();
        connection.setRequestProperty("Connection", "close");
        return connection;
    }

    private static Reply read(HttpURLConnection connection) throws IOException {
        int status = connection.getResponseCode();
        try (InputStream body = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
            return new Reply(status, JsonMapper.shared().readTree(body));
        }
    }

    record Reply(int status, JsonNode json) {
        String at(String pointer) {
            return json.requiredAt(pointer).asString();
        }
    }
}
