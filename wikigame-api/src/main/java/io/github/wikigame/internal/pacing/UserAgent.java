package io.github.wikigame.internal.pacing;

import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.title.Titles;
import java.net.URI;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How wikigame introduces itself to web servers. */
public final class UserAgent {

    private static final String PRODUCT = "wikigame/1";
    private static final Pattern CONTACT = Pattern.compile("[ -~&&[^()\\\\]]{3,200}");
    private static final Pattern BARE_USER = Pattern.compile("(?i)(?<![\\w/:\\[])user:([^,;\\[\\]]*[^,;\\[\\] ])");

    /** What Wikimedia's servers take for a contact: an e-mail address, a URL, or a user in one of two forms. */
    private static final Pattern RECOGNISED =
            Pattern.compile("[\\w.+-]@[\\w-]*[A-Za-z][\\w-]*\\.[A-Za-z]{2}|https?://[\\w/.%-]"
                    + "|\\[\\[[Uu]ser:[\\w .-]+]]|\\([A-Za-z0-9]+:[A-Za-z0-9-]+; [Uu]ser:[\\w .-]+\\)");

    private static final Pattern WIKIMEDIA =
            Pattern.compile("(?i)(?:.*\\.)?(?:wikipedia|wikimedia|wiktionary|wikibooks|wikinews"
                    + "|wikiquote|wikisource|wikiversity|wikivoyage|wikidata|wikifunctions|mediawiki)\\.org\\.?");

    private UserAgent() {}

    /** Returns the contact if it can stand in a header. */
    public static String checkContact(String contact) {
        Checks.that(
                CONTACT.matcher(contact).matches() && !contact.isBlank(),
                "The contact must be your e-mail address or a URL, in ASCII and without brackets, but is "
                        + Titles.quote(contact));
        return contact.strip();
    }

    /** Returns the address if it is a plain HTTP or HTTPS one. It is then safe to show in messages. */
    public static URI checkAddress(URI address, String example) {
        Checks.that(
                ("https".equalsIgnoreCase(address.getScheme()) || "http".equalsIgnoreCase(address.getScheme()))
                        && address.getHost() != null
                        && address.getRawUserInfo() == null
                        && address.getRawQuery() == null
                        && address.getRawFragment() == null,
                "The address must be an HTTP or HTTPS one without a user, a query or a fragment, such as " + example);
        return address;
    }

    /** Says whether Wikimedia's policies apply to an address. */
    public static boolean isWikimedia(URI address) {
        return isWikimedia(address.getHost());
    }

    /** Says the same of a host's name. */
    public static boolean isWikimedia(String host) {
        return WIKIMEDIA.matcher(host).matches();
    }

    /** Says whether Wikimedia's rules would treat requests with this contact as if they had none. */
    public static boolean isUnrecognised(URI address, String contact) {
        return isWikimedia(address) && !RECOGNISED.matcher(header(contact)).find();
    }

    /** Returns the header's value, and insists on a contact where Wikimedia does. */
    public static String of(URI address, @Nullable String contact) {
        Checks.that(
                contact != null || !isWikimedia(address),
                "Wikimedia requires a contact in the User-Agent. Give your own e-mail address or URL as the contact.");
        return contact == null ? PRODUCT : header(contact);
    }

    /** A bare {@code User:Name} counts only in double square brackets. */
    private static String header(String contact) {
        String comment = "(" + contact + ")";
        return PRODUCT + " "
                + (RECOGNISED.matcher(comment).find()
                        ? comment
                        : "(" + BARE_USER.matcher(contact).replaceFirst("[[User:$1]]") + ")");
    }
}
