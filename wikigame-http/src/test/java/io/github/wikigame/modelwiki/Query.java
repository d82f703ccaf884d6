package io.github.wikigame.modelwiki;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Answers one {@code action=query}. As in MediaWiki, {@code continue} is {@code GENERATOR||FINISHED}: the name of the
 * generator's continuation, or a dash once all pages are done, and then the modules that have nothing more to say.
 */
final class Query {
    private static final String PAGES_DONE = "-";
    private static final Map<String, Object> SITE_INFO = Json.object(
            "general",
            Json.object(
                    "sitename",
                    "ModelWiki",
                    "generator",
                    "MediaWiki 1.39 (model)",
                    "case",
                    "first-letter",
                    "lang",
                    "en",
                    "wikiid",
                    "synthwiki"),
            "namespaces",
            Json.object("0", namespace(0, ""), "1", namespace(Keys.TALK, "Talk"), "12", namespace(Keys.HELP, "Help")),
            "namespacealiases",
            List.of());

    private final Wiki wiki;
    private final int linksPerProseLink;
    private final Parameters parameters;
    private final boolean pagesDone;
    private final Set<String> finished = new LinkedHashSet<>();
    private final Map<String, Object> continuation = Json.object();
    private final Map<String, Object> query = Json.object();

    /** The name of a generator's continuation, and its values for this batch and the next; either may be null. */
    private record Generator(String name, Object current, Object next) {
        static final Generator NONE = new Generator("", null, null);
    }

    Query(Wiki wiki, int linksPerProseLink, Parameters parameters) {
        this.linksPerProseLink = linksPerProseLink;
        this.wiki = wiki;
        this.parameters = parameters;
        parameters.values("action", "help", "query");
        parameters.values("format", "jsonfm", "json");
        parameters.values("formatversion", "1", "2");
        String text = parameters.text("continue", "");
        String[] state = (text.isEmpty() ? "||" : text).split("\\|\\|", -1);
        if (state.length != 2) {
            throw new ApiError("badcontinue", "Invalid continue.");
        }
        pagesDone = state[0].equals(PAGES_DONE);
        if (!state[1].isEmpty()) {
            finished.addAll(List.of(state[1].split("\\|")));
        }
    }

    Map<String, Object> run() {
        List<String> props = parameters.values("prop", "", "links", "linkshere", "redirects", "info", "revisions");
        if (pagesDone) {
            finished.addAll(props);
        }
        PageSet pages = new PageSet(wiki, parameters);
        Generator generator = generate(pages);
        for (String prop : props) {
            if (prop.equals("info")) {
                addInfo(pages);
            } else if (prop.equals("revisions")) {
                addTexts(pages);
            } else {
                addLinks(pages, prop);
            }
        }
        boolean batchComplete = continuation.isEmpty();
        if (!pagesDone) {
            pages.addTo(query);
        }
        List<String> lists = parameters.values("list", "", "backlinks", "prefixsearch");
        if (lists.contains("backlinks")) {
            addBacklinks();
        }
        if (lists.contains("prefixsearch")) {
            addPrefixSearch();
        }
        List<String> meta = parameters.values("meta", "", "siteinfo", "allmessages");
        if (meta.contains("siteinfo")) {
            addSiteInfo();
        }
        if (meta.contains("allmessages")) {
            // Answered as by a wiki that has blanked the message.
            List.of("ammessages", "amenableparser", "amargs").forEach(name -> parameters.values(name, ""));
        }
        parameters.refuseUnused();
        return reply(generator, props, batchComplete);
    }

    private Generator generate(PageSet pages) {
        List<String> names = parameters.values("generator", "", "links", "linkshere", "redirects");
        if (names.isEmpty()) {
            return Generator.NONE;
        }
        if (names.size() > 1) {
            throw new ApiError("badvalue", "There can be one generator.");
        }
        LinkModule module = LinkModule.named(names.get(0));
        String prefix = "g" + module.prefix();
        LinkModule.Rows found = module.read(wiki, pages.nodes(), parameters, prefix);
        pages.replaceWith(
                pagesDone
                        ? List.of()
                        : found.rows().stream().map(LinkModule.Row::found).toList());
        String name = prefix + "continue";
        return new Generator(name, parameters.text(name, null), pagesDone ? null : found.next());
    }

    private void addInfo(PageSet pages) {
        if (finished.add("info")) {
            pages.nodes().stream().filter(wiki::exists).forEach(node -> {
                if (wiki.isRedirect(node)) {
                    pages.entry(node).put("redirect", true);
                }
                pages.entry(node).put("length", wiki.length(node));
            });
        }
    }

    private void addTexts(PageSet pages) {
        parameters.values("rvprop", "ids", "content");
        parameters.values("rvslots", "none", "main");
        if (finished.add("revisions")) {
            pages.nodes().stream().filter(wiki::exists).forEach(node -> {
                Object slots = Json.object("main", Json.object("content", textOf(node)));
                pages.entry(node).put("revisions", List.of(Json.object("slots", slots)));
            });
        }
    }

    /** The titles of the two articles decide whether a link is in the prose, so that a benchmark can tell too. */
    private String textOf(int page) {
        StringBuilder text = new StringBuilder();
        String from = Keys.title(wiki.key(page));
        for (int name : wiki.links(page)) {
            String to = Keys.title(wiki.key(wiki.isRedirect(name) ? wiki.redirectTarget(name) : name));
            if (new SplittableRandom(Objects.hash(from, to)).nextInt(linksPerProseLink) == 0) {
                text.append("[[").append(Keys.title(wiki.key(name))).append("]] ");
            }
        }
        return text.toString();
    }

    // A finished module is still run, since that is what checks its parameters.
    private void addLinks(PageSet pages, String name) {
        LinkModule module = LinkModule.named(name);
        List<String> fields = module.fields(parameters);
        LinkModule.Rows found = module.read(wiki, pages.nodes(), parameters, module.prefix());
        if (!finished.contains(name)) {
            found.rows().forEach(row -> Json.append(pages.entry(row.page()), name, wiki.describe(row.found(), fields)));
            continueAt(found.next(), name, module.prefix());
        }
    }

    private void addBacklinks() {
        Backlinks found = Backlinks.read(wiki, parameters);
        if (!finished.contains("backlinks")) {
            query.put("backlinks", found.entries());
            continueAt(found.next(), "backlinks", "bl");
        }
    }

    /** Gives only the first reply, since nobody reads on. */
    private void addPrefixSearch() {
        String key = Keys.parse(parameters.text("pssearch", ""));
        IntStream found = key == null ? IntStream.empty() : wiki.startingWith(key);
        query.put(
                "prefixsearch",
                found.filter(LinkModule.inNamespaces(wiki, parameters.namespaces("ps")))
                        .limit(parameters.limit("ps", Parameters.MAX_ROWS))
                        .mapToObj(node -> wiki.describe(node, List.of("pageid", "title")))
                        .toList());
    }

    private static Map<String, Object> namespace(int id, String name) {
        return Json.object("id", id, "case", "first-letter", "name", name, "canonical", name, "content", id == 0);
    }

    private void addSiteInfo() {
        List<String> parts =
                parameters.values("siprop", "general", SITE_INFO.keySet().toArray(String[]::new));
        if (finished.add("siteinfo")) {
            parts.forEach(part -> query.put(part, SITE_INFO.get(part)));
        }
    }

    private void continueAt(Position next, String module, String prefix) {
        if (next == null) {
            finished.add(module);
        } else {
            continuation.put(prefix + "continue", next.toString());
        }
    }

    /** The generator stands still until the props have finished its batch. Then they start again. */
    private Map<String, Object> reply(Generator generator, List<String> props, boolean batchComplete) {
        String pagesState = batchComplete ? PAGES_DONE : "";
        Object generatorAt = batchComplete ? generator.next() : generator.current();
        if (generatorAt != null) {
            pagesState = generator.name();
            continuation.put(generator.name(), generatorAt.toString());
            if (batchComplete) {
                props.forEach(finished::remove);
            }
        }
        Map<String, Object> reply = Json.object();
        if (batchComplete) {
            reply.put("batchcomplete", true);
        }
        if (!continuation.isEmpty()) {
            continuation.put("continue", pagesState + "||" + String.join("|", finished));
            reply.put("continue", continuation);
        }
        if (!parameters.limits().isEmpty()) {
            reply.put("limits", parameters.limits());
        }
        if (!query.isEmpty()) {
            reply.put("query", query);
        }
        return reply;
    }
}
