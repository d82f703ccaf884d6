package io.github.wikigame.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;

/** Changes a local wiki through its API, as people do. */
final class WikiEditor {
    /** Lets anybody do anything, has drafts, stands in for the extension Disambiguator, can fail one request, and has a clock that can be put forward.  It always reports an empty job queue, as some hosts do. */
    private static final String SETTINGS = """
            foreach ( [ 'move', 'delete', 'undelete', 'suppressredirect', 'mergehistory', 'noratelimit' ] as $right ) {
              $wgGroupPermissions['*'][$right] = true;
            }
            $wgExtraNamespaces[118] = 'Draft';
            $wgParserCacheType = CACHE_DB;
            Wikimedia\\Timestamp\\ConvertibleTimestamp::setFakeTime( fn () => time() + (int)file_get_contents( 'FOLDER/ahead' ) );
            $wgHooks['APIQuerySiteInfoStatisticsInfo'][] = function ( &$counts ) {
              $counts['jobs'] = 0;
            };
            $wgHooks['ParserAfterParse'][] = function ( $parser, &$text ) {
              if ( str_contains( $text, 'may refer to' ) ) { $parser->getOutput()->setPageProperty( 'disambiguation', '' ); }
            };
            if ( PHP_SAPI === 'cli-server' && filesize( 'FOLDER/requests' ) == file_get_contents( 'FOLDER/fail-at' ) ) {
              http_response_code( 503 );
              exit;
            }
            """;

    private final LocalWiki wiki;
    private final HttpClient client = HttpClient.newHttpClient();
    private long secondsAhead;

    WikiEditor(LocalWiki wiki) throws IOException {
        this.wiki = wiki;
        Files.writeString(wiki.folder.resolve("fail-at"), "0");
        pass(0);
        wiki.configure(SETTINGS.replace("FOLDER", wiki.folder.toString()));
    }

    /** Puts the wiki's clock forward. */
    void pass(int seconds) throws IOException {
        secondsAhead += seconds;
        Files.writeString(wiki.folder.resolve("ahead"), String.valueOf(secondsAhead));
    }

    /** Makes the wiki fail once, so many requests from now, or never for 0. */
    void failAt(int request) throws IOException {
        Files.writeString(wiki.folder.resolve("fail-at"), String.valueOf(request == 0 ? 0 : wiki.requests() + request));
    }

    boolean edit(String title, String text) {
        return send("edit", "title", title, "text", text);
    }

    /** Says whether the wiki did it. */
    boolean send(String action, String... namesAndValues) {
        StringBuilder form = new StringBuilder("format=json&token=%2B%5C&action=" + action);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            form.append('&')
                    .append(namesAndValues[i])
                    .append('=')
                    .append(URLEncoder.encode(namesAndValues[i + 1], UTF_8));
        }
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + wiki.port + "/api.php"))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form.toString()))
                .build();
        String reply = Machine.unchecked(
                () -> client.send(request, HttpResponse.BodyHandlers.ofString()).body());
        assertThat(reply).startsWith("{").doesNotContain("permissiondenied", "badtoken", "internal_api_error");
        return !reply.contains("\"error\"");
    }
}
