package io.github.wikigame.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.title.Titles;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a wiki writes a link to one of its pages, under the legacy parser or Parsoid.
 *
 * @param server the wiki's own idea of its address, which behind a proxy is not that of the API
 * @param articlePath such as {@code /wiki/$1} or {@code /index.php?title=$1}
 */
record ArticleAddresses(URI api, String server, String articlePath) {
    private static final Pattern ORIGIN = Pattern.compile("(?i)^(?:https?:)?//([^/?#]*)");

    /** Returns the page's name as the link has it, or empty if the link is of any other kind. */
    Optional<String> nameIn(String href) {
        String address = href.split("#", 2)[0];
        String host = hostOf(address);
        if (!host.isEmpty()
                && !host.equalsIgnoreCase(hostOf(server))
                && !host.equalsIgnoreCase(api.getRawAuthority())) {
            return Optional.empty();
        }
        String prefix = pathOf(articlePath).replace("$1", "");
        String path = pathOf(address);
        if (address.startsWith("./")) {
            String script = prefix.substring(prefix.lastIndexOf('/') + 1);
            return decoded(address.substring(address.startsWith(script, 2) ? 2 + script.length() : 2));
        }
        return path.startsWith(prefix) ? decoded(path.substring(prefix.length())) : Optional.empty();
    }

    /** Returns the address of an article on its wiki. */
    Optional<URI> of(String title) {
        return webPage(server + pathOf(articlePath).replace("$1", Titles.inAddress(title)));
    }

    /** Completes an address that the wiki gives, if it is one that a program may safely link to. */
    Optional<URI> webPage(String given) {
        try {
            return Optional.of(api.resolve(new URI(given)))
                    .filter(address -> !given.isEmpty() && address.getScheme().matches("(?i)https?"));
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    private Optional<String> decoded(String encoded) {
        // A title's own question mark is always escaped, so this one starts a query, as in a red link.
        if (encoded.contains("?")) {
            return Optional.empty();
        }
        // In a query, Parsoid takes what follows a title's "&" for a parameter, and writes "A&B" as "A&B=".
        String name = articlePath.contains("?") ? encoded.replaceAll("=(?=&|$)", "") : encoded;
        try {
            return Optional.of(
                    URLDecoder.decode(name.replace("+", "%2B"), UTF_8).replace('_', ' '));
        } catch (IllegalArgumentException badEscape) {
            return Optional.empty();
        }
    }

    private static String hostOf(String address) {
        Matcher origin = ORIGIN.matcher(address);
        return origin.find() ? origin.group(1) : "";
    }

    private static String pathOf(String address) {
        return ORIGIN.matcher(address).replaceFirst("");
    }
}
