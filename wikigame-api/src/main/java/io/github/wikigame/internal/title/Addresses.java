package io.github.wikigame.internal.title;

import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.InvalidTitleException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the title in a pasted address. */
final class Addresses {
    private static final Pattern ADDRESS = Pattern.compile(
            "(?is)(?<scheme>(?:https?:)?//)?(?<host>[^/?#\\s]+)" + "(?<path>/[^?#]*)?(?:\\?(?<query>[^#]*))?(?:#.*)?");
    private static final Pattern HOST = Pattern.compile("(?i)localhost|[a-z0-9.-]+(?:\\.[a-z]{2,}|\\.\\d+|:\\d+)");
    private static final Pattern TITLE = Pattern.compile("(?:^|&)title=([^&]*)");
    private static final Pattern PAGE_ID = Pattern.compile("(?:^|&)curid=");
    private static final Pattern REVISION = Pattern.compile("(?:^|&)(?:oldid|diff)=");
    private static final Pattern ARTICLE_PATH = Pattern.compile("/wiki/|/index\\.php/");
    /** A folder that may instead be the start of a title: a usual name, or a script variant such as zh-cn. */
    private static final Pattern LIKELY_FOLDER = Pattern.compile("/(?:title|view|[a-z]{2,3}(?:-[a-z]{2,8}){0,2})/");

    private Addresses() {}

    /**
     * Lists the titles that an address may name, still encoded and the likeliest last. Other text names none.
     *
     * @throws InvalidTitleException if the text is an address without a title
     */
    static List<String> titlesIn(String text, String typed) {
        Matcher address = ADDRESS.matcher(text);
        if (!address.matches()) {
            return List.of();
        }
        String path = requireNonNullElse(address.group("path"), "");
        String query = requireNonNullElse(address.group("query"), "");
        if (!isAddress(requireNonNullElse(address.group("scheme"), ""), address.group("host"), path, query)) {
            return List.of();
        }
        // MediaWiki lets a page id override any title beside it.
        if (PAGE_ID.matcher(query).find()) {
            throw new InvalidTitleException(typed, "page ids (curid) are not read, so give the article's title");
        }
        Matcher title = TITLE.matcher(query);
        List<String> titles = title.find() ? List.of(title.group(1).replace('+', ' ')) : titlesInPath(path, query);
        if (titles.isEmpty() || titles.contains("")) {
            throw new InvalidTitleException(typed, "the address names no title");
        }
        return titles;
    }

    /** Without "http" it takes more to tell an address from a title such as "//Karas Region" or "OS/2". */
    private static boolean isAddress(String scheme, String host, String path, String query) {
        if (!scheme.isEmpty()) {
            return !scheme.equals("//") || !path.isEmpty();
        }
        return HOST.matcher(host).matches()
                && !path.isEmpty()
                && (ARTICLE_PATH.matcher(path).find()
                        || LIKELY_FOLDER.matcher(path).lookingAt()
                        || path.startsWith("/w/")
                        || TITLE.matcher(query).find()
                        || PAGE_ID.matcher(query).find());
    }

    private static List<String> titlesInPath(String path, String query) {
        Matcher certain = ARTICLE_PATH.matcher(path);
        if (certain.find()) {
            return List.of(path.substring(certain.end()));
        }
        if (path.isEmpty() || path.endsWith(".php") || REVISION.matcher(query).find()) {
            return List.of();
        }
        Matcher likely = LIKELY_FOLDER.matcher(path);
        return likely.lookingAt()
                ? List.of(path.substring(1), path.substring(likely.end()))
                : List.of(path.substring(path.startsWith("/w/") ? 3 : 1));
    }
}
