package io.github.wikigame.http.internal.client;

import java.net.HttpCookie;
import java.net.http.HttpHeaders;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The cookies of one api.php. They go back to that address alone, so their domains need no check. The JDK's
 * CookieManager checks them by RFC 2965, and so drops those of a wiki farm, which every browser keeps.
 */
final class Cookies {
    private final Map<List<String>, HttpCookie> kept = new LinkedHashMap<>();

    synchronized void keep(HttpHeaders headers) {
        for (String header : headers.allValues("Set-Cookie")) {
            for (HttpCookie cookie : parse(header)) {
                kept.put(Arrays.asList(cookie.getName(), cookie.getDomain(), cookie.getPath()), cookie);
            }
        }
    }

    /** Lists each as {@code name=value}. */
    synchronized List<String> pairs() {
        kept.values().removeIf(HttpCookie::hasExpired);
        return kept.values().stream()
                .map(cookie -> cookie.getName() + "=" + cookie.getValue())
                .toList();
    }

    synchronized void clear() {
        kept.clear();
    }

    private static List<HttpCookie> parse(String header) {
        try {
            return HttpCookie.parse(header);
        } catch (IllegalArgumentException e) {
            return List.of(); // as a browser ignores it
        }
    }
}
