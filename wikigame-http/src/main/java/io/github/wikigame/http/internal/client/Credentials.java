package io.github.wikigame.http.internal.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.Checks;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a source shows to the web server and to the wiki, and must show to nobody else. */
public final class Credentials {
    private final @Nullable String authorization;
    private final boolean logsInToWiki;
    private final List<String> secrets = new ArrayList<>();

    /** Takes those that were given. */
    public Credentials(@Nullable String bearerToken, @Nullable Login basic, @Nullable Login bot) {
        Checks.that(bearerToken == null || bot == null, "Give a bearer token or a bot password, not both");
        Checks.that(bearerToken == null || basic == null, "Give a bearer token or HTTP Basic credentials, not both");
        logsInToWiki = bearerToken != null || bot != null;
        if (basic != null) {
            String encoded =
                    Base64.getEncoder().encodeToString((basic.user() + ":" + basic.password()).getBytes(UTF_8));
            authorization = "Basic " + encoded;
            secrets.addAll(List.of(encoded, basic.password()));
        } else if (bearerToken != null) {
            authorization = "Bearer " + bearerToken;
            secrets.add(bearerToken);
        } else {
            authorization = null;
        }
        if (bot != null) {
            secrets.add(bot.password());
        }
        secrets.removeIf(String::isEmpty);
        // The longest goes first, since one may be part of another.
        secrets.sort(Comparator.comparingInt(String::length).reversed());
    }

    /** Returns the value of the header of that name. */
    @Nullable
    String authorization() {
        return authorization;
    }

    boolean logsInToWiki() {
        return logsInToWiki;
    }

    String withoutSecrets(String text) {
        return secrets.stream().reduce(text, (shown, secret) -> shown.replace(secret, "***"));
    }
}
