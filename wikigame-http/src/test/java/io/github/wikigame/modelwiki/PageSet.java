package io.github.wikigame.modelwiki;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The pages that a request is about, and how their titles were normalised and redirected. */
final class PageSet {
    private final Wiki wiki;
    private final boolean followsRedirects;
    private final Map<String, Map<String, Object>> pages = new LinkedHashMap<>();
    private final Map<String, Object> renamings = Json.object();

    PageSet(Wiki wiki, Parameters parameters) {
        this.wiki = wiki;
        followsRedirects = parameters.has("redirects");
        // The wiki has one script, so there is nothing to convert.
        parameters.has("converttitles");
        if (parameters.has("titles") && parameters.has("pageids")) {
            throw new ApiError("multisource", "Give titles or pageids.");
        }
        parameters.values("titles", "").forEach(this::addTitle);
        parameters.values("pageids", "").forEach(id -> addPageId(Integer.parseInt(id)));
    }

    private void addTitle(String title) {
        String key = Keys.parse(title);
        if (key == null) {
            pages.put("invalid " + title, Json.object("title", title, "invalidreason", "Bad title.", "invalid", true));
            return;
        }
        add(key);
        if (!Keys.title(key).equals(title)) {
            Json.append(
                    renamings, "normalized", Json.object("fromencoded", false, "from", title, "to", Keys.title(key)));
        }
    }

    private void addPageId(int id) {
        int node = wiki.findPageId(id);
        if (node >= 0) {
            add(wiki.key(node));
        } else {
            pages.put("id " + id, Json.object("pageid", id, "missing", true));
        }
    }

    private void add(String key) {
        int node = wiki.find(key);
        Set<Integer> chain = new HashSet<>();
        while (followsRedirects && wiki.isRedirect(node)) {
            if (!chain.add(node)) {
                return;
            }
            String from = Keys.title(key);
            node = wiki.redirectTarget(node);
            key = wiki.key(node);
            Map<String, Object> hop = Json.object("from", from, "to", Keys.title(key));
            if (Keys.isInterwiki(key)) {
                hop.put("tointerwiki", Keys.OTHER_WIKI);
            }
            Json.append(renamings, "redirects", hop);
        }
        if (Keys.isInterwiki(key)) {
            Json.append(renamings, "interwiki", Json.object("title", Keys.title(key), "iw", Keys.OTHER_WIKI));
            return;
        }
        pages.put(
                key,
                wiki.exists(node)
                        ? wiki.describe(node, List.of("pageid", "title"))
                        : Json.object("ns", Keys.namespace(key), "title", Keys.title(key), "missing", true));
    }

    /** Puts a generator's pages in place of those that were named. */
    void replaceWith(List<Integer> nodes) {
        pages.clear();
        nodes.forEach(node -> add(wiki.key(node)));
    }

    List<Integer> nodes() {
        return pages.keySet().stream().map(wiki::find).filter(node -> node >= 0).toList();
    }

    /** Returns a page's entry in the reply, for modules to add to. */
    Map<String, Object> entry(int node) {
        return pages.get(wiki.key(node));
    }

    void addTo(Map<String, Object> query) {
        query.putAll(renamings);
        if (!pages.isEmpty()) {
            query.put("pages", pages.values());
        }
    }
}
