package io.github.wikigame.http.internal.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.pacing.UserAgent;
import io.github.wikigame.internal.title.Titles;
import java.io.IOException;
import java.net.URI;
import java.util.Set;

/** Tells a usable response from the many kinds that are not, and words what to do about each, without the credentials. */
public record ResponseChecker(URI api, Credentials credentials) {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final Set<String> LOGGED_OUT = Set.of("readapidenied", "assertuserfailed");

    /** Returns the body, or throws a {@link RetryableException} or a {@link WikiSourceException}. A lost session or right is left in. */
    JsonNode bodyOf(Transport.Response response) {
        checkStatus(response);
        JsonNode body = parse(response);
        if (!isLoggedOut(body) && !Limits.isRefusal(body)) {
            checkError(body, response);
        }
        String warnings = body.path("warnings").toString();
        if (warnings.contains("Unrecognized")) {
            throw refused("It does not know part of the request: " + shown(warnings)
                    + ". wikigame needs MediaWiki 1.26 or later: 1.27 to crawl or update, and 1.32 for prose links"
                    + " and explanations.");
        }
        return body;
    }

    static boolean isLoggedOut(JsonNode body) {
        return LOGGED_OUT.contains(body.path("error").path("code").asText());
    }

    WikiSourceException notLoggedIn() {
        return refused(
                !credentials.logsInToWiki()
                        ? "The wiki is private (readapidenied). Give a bot password or a bearer token."
                        : "It does not let this login read (readapidenied). Check that the login is valid and has basic rights.");
    }

    WikiSourceException badLogin(Login login, String reason) {
        return refused("It did not let " + Titles.quote(login.user()) + " log in: " + shown(reason)
                + ". Check the name (User@bot) and the password on the wiki's page Special:BotPasswords.");
    }

    private void checkStatus(Transport.Response response) {
        int status = response.status();
        if (status == 429) {
            throw tooManyRequests("It says that there are too many requests (HTTP 429). ", response);
        }
        if (status >= 500 || status == 408) {
            throw new RetryableException(
                    "It has trouble of its own (HTTP " + status + "). Try later.", response.retryAfter(), null);
        }
        if (status == 401
                && response.headers().allValues("WWW-Authenticate").stream()
                        .anyMatch(challenge -> challenge.regionMatches(true, 0, "Basic", 0, 5))) {
            throw refused("Its web server denies access (HTTP 401). Give the right HTTP Basic user and password.");
        }
        if (status == 401 || status == 403) {
            throw refused("It denies access (HTTP " + status
                    + "). Give a contact that its operators can reach, and check the login if there is one.");
        }
        if (status / 100 == 3) {
            String location =
                    response.headers().firstValue("Location").orElse("").replaceFirst("\\?.*", "");
            throw refused("It has moved to " + shown(location) + " (HTTP " + status
                    + "). Use the api.php there, or check the language code.");
        }
        if (status != 200) {
            throw refused("It answers HTTP " + status
                    + ". Check that the address is the wiki's api.php, as its page Special:Version shows.");
        }
    }

    private JsonNode parse(Transport.Response response) {
        String start = new String(response.body(), 0, Math.min(64, response.body().length), UTF_8);
        if (start.isBlank() && new String(response.body(), UTF_8).isBlank()) {
            throw RetryableException.brokenReply("is empty");
        }
        if (start.stripLeading().startsWith("<")) {
            throw refused(
                    "It sent a page of HTML. Check that the address is the wiki's api.php, as its page Special:Version"
                            + " shows, and that no login page or proxy stands in the way.");
        }
        try {
            return JSON.readTree(response.body());
        } catch (IOException e) {
            // The parser's message quotes the reply, which may echo a secret.
            throw RetryableException.brokenReply("is not whole JSON");
        }
    }

    private void checkError(JsonNode body, Transport.Response response) {
        JsonNode error = body.has("errors") ? body.path("errors").path(0) : body.path("error");
        if (!body.has("errors") && !body.has("error")) {
            return;
        }
        String code = error.path("code").asText();
        String said = "It reports the error " + shown(code) + ": "
                + shown(error.path("info").asText(error.path("text").asText())) + ". ";
        if (code.equals("ratelimited")) {
            throw tooManyRequests(said, response);
        }
        if (code.equals("maxlag") || code.startsWith("internal_api_error")) {
            throw new RetryableException(said + "Try later.", response.retryAfter(), null);
        }
        throw refused(said
                + (code.contains("auth") ? "Check the token." : "Check the wiki's settings and this login's rights."));
    }

    private RetryableException tooManyRequests(String said, Transport.Response response) {
        String advice = UserAgent.isWikimedia(api)
                ? "Lower the requests per minute, and check that the contact is your own e-mail address or URL:"
                        + " Wikimedia allows far fewer without one."
                : "Try later with fewer requests per minute, or ask the wiki's operators what they allow.";
        return RetryableException.tooManyRequests(said + advice, response.retryAfter());
    }

    private WikiSourceException refused(String why) {
        return new WikiSourceException(api + " cannot be used. " + why);
    }

    private String shown(String fromServer) {
        return Titles.quote(credentials.withoutSecrets(fromServer));
    }
}
