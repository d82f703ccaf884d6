package io.github.wikigame.testkit.internal;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.internal.wrappers.Wrapper;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.SourceInfo;
import io.github.wikigame.testkit.TestWiki;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A small wiki that is edited at random, as one live source that can be down. Redirects are kept pointing at their pages. */
final class ChangingWiki extends AbstractSource {

    static final int PAGES = 10;

    int callsUntilDown = Integer.MAX_VALUE;
    boolean hasDeleted;

    private final Map<String, Set<String>> links = new TreeMap<>();
    private final Map<String, String> redirects = new TreeMap<>();
    private final Function<TestWiki, WikiDataSource> sources;
    private final Random random;
    private int callsUntilRename = -1;
    private String toRename;
    private TestWiki now;
    private WikiDataSource source;

    ChangingWiki(Function<TestWiki, WikiDataSource> sources, Random random) {
        this.sources = sources;
        this.random = random;
        for (int page = 0; page < PAGES; page++) {
            links.put("P" + page, new TreeSet<>());
            redirects.put("R" + page, "P" + page);
        }
        IntStream.range(0, 5 * PAGES / 2).forEach(link -> addLink(anyArticle()));
        publish();
    }

    TestWiki now() {
        return now;
    }

    /** Changes one page, most often one that matters to a game. A page that must keep its title is not renamed. */
    void edit(List<String> ofGame, Set<String> keepingTitles) {
        String page = now.articleFor(any(ofGame))
                .filter(found -> random.nextBoolean())
                .orElse(anyArticle());
        int kind = random.nextInt(10);
        if (kind == 0 && links.size() > 3) {
            links.remove(page);
            hasDeleted = true;
        } else if (kind < 4 && !keepingTitles.contains(page)) {
            rename(page);
        } else if (kind < 7) {
            links.get(page).removeIf(link -> random.nextBoolean());
        } else {
            addLink(page);
        }
        publish();
    }

    /** Renames a page between two calls. Mending its redirects would be further edits, so no link is left that uses one. */
    void renameAfter(int calls, String page) {
        for (Set<String> targets : links.values()) {
            if (targets.removeIf(name -> page.equals(redirects.get(name)))) {
                targets.add(page);
            }
        }
        publish();
        callsUntilRename = calls;
        toRename = page;
    }

    @Override
    public SourceInfo info() {
        return new SourceInfo(
                Wrapper.use(source(), session -> completedFuture(session.info().abilities()))
                        .join(),
                Origin.LIVE,
                this,
                false,
                false);
    }

    @Override
    protected CompletableFuture<? extends Answer> answer(Question<?> question, Call call) {
        if (callsUntilDown-- <= 0) {
            throw new WikiSourceException("Down");
        }
        if (callsUntilRename-- == 0) {
            rename(toRename);
            publish();
        }
        // Asked outside the inner source's work, so that a contradiction replays the game and not one question.
        return Wrapper.use(source(), CompletableFuture::completedFuture).join().ask(question, call);
    }

    private void rename(String page) {
        String title = "Moved " + redirects.size();
        links.put(title, links.remove(page));
        redirects.replaceAll((name, target) -> target.equals(page) ? title : target);
        redirects.put(page, title);
    }

    private void addLink(String from) {
        links.get(from).add(random.nextInt(4) == 0 ? any(List.copyOf(redirects.keySet())) : anyArticle());
    }

    private void publish() {
        now = new TestWiki();
        links.keySet().forEach(now::page);
        redirects.forEach(now::redirect);
        links.forEach((page, targets) -> targets.stream()
                .filter(target -> !page.equals(redirects.getOrDefault(target, target)))
                .forEach(target -> now.link(page, target)));
        source = null;
    }

    /** A server or a database is slow to set up, and many states are never asked. */
    private synchronized WikiDataSource source() {
        if (source == null) {
            source = sources.apply(now);
        }
        return source;
    }

    private String anyArticle() {
        return any(List.copyOf(links.keySet()));
    }

    private String any(List<String> titles) {
        return titles.get(random.nextInt(titles.size()));
    }
}
