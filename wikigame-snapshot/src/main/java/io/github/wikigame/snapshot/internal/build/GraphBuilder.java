package io.github.wikigame.snapshot.internal.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.WikiPage;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.title.Capitals;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import io.github.wikigame.snapshot.internal.format.UpdateState;
import io.github.wikigame.snapshot.internal.lookup.TitleFinder;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** A graph while it is being read: its titles, what each of them is, and its links on disk, all by title number. */
public final class GraphBuilder {
    /** A title that is only named, and is no page. */
    public static final int NOTHING = 0;

    /** A page that is no redirect. */
    public static final int ARTICLE = -1;

    /** A redirect with no target in this graph. Any other redirect's role is its target's number plus one. */
    public static final int DEAD_REDIRECT = -2;

    private final TitleTable titles = new TitleTable();
    private final TempLinkFile linkFile;
    private final ClassBuilder classes;
    private final Map<String, LongAdder> skipped = new ConcurrentHashMap<>();
    private boolean prose;
    private @Nullable Capitals capitals;
    private @Nullable String mainPage;
    private @Nullable String articleBase;
    private boolean knowsSelfLinks = true;
    private @Nullable KeptLinks kept;
    private volatile @Nullable UpdateState updateState;
    private int[] roles = new int[0];
    private int[] linkCounts = new int[0];
    private int[] backlinkCounts = new int[0];

    /** Starts an empty graph, whose links go to one file, and the members of its categories to another. */
    public GraphBuilder(TempLinkFile linkFile, TempLinkFile memberFile) {
        this.linkFile = linkFile;
        this.classes = new ClassBuilder(memberFile);
    }

    /** Returns what takes the categories and the disambiguation pages. */
    public ClassBuilder classes() {
        return classes;
    }

    /** Returns the table that numbers the titles. */
    public TitleTable titles() {
        return titles;
    }

    /** Notes that the links are those of the prose, and not all that the wiki records. */
    public void markProse() {
        prose = true;
    }

    /** Notes the wiki's rule for first letters, or with null that it is not known. */
    public void setCapitals(@Nullable Capitals rule) {
        capitals = rule;
    }

    /** Notes the title of the wiki's main page, or with null that it is not known. */
    public void setMainPage(@Nullable String title) {
        mainPage = unlessTooLong(title);
    }

    /** Notes what a title is added to, to link to its page, or with null that it is not known. */
    public void setArticleBase(@Nullable String address) {
        articleBase = unlessTooLong(address);
    }

    private static @Nullable String unlessTooLong(@Nullable String text) {
        return text == null || text.getBytes(UTF_8).length > TitleIndex.MAX_BYTES ? null : text;
    }

    /** Notes that not all links from a page to itself will be added. */
    public void forgetSelfLinks() {
        knowsSelfLinks = false;
    }

    boolean knowsSelfLinks() {
        return knowsSelfLinks;
    }

    /** Says what an update of the file must know, from any thread. */
    public void setUpdateState(UpdateState state) {
        updateState = state;
    }

    /** Writes the sections that say what the graph was made from. */
    void writeOrigin(SectionWriter out) {
        if (prose) {
            out.section(Section.PROSE, 0, 0, i -> 0);
        }
        if (capitals != null) {
            out.section(TitleFinder.CAPITALS, String.join(" ", capitals.ofSamples()));
        }
        if (mainPage != null) {
            out.section(TitleFinder.MAIN_PAGE, mainPage);
        }
        if (articleBase != null) {
            out.section(TitleFinder.ARTICLE_BASE, articleBase);
        }
        Optional.ofNullable(updateState).ifPresent(state -> state.write(out));
    }

    /** Takes links and words over from an older file, once all titles have been added: that file's names first, in order. */
    public void keep(KeptLinks links) {
        kept = links;
    }

    Optional<KeptLinks> kept() {
        return Optional.ofNullable(kept);
    }

    TempLinkFile linkFile() {
        return linkFile;
    }

    /** Returns what a title is: one of the constants, or the role of a redirect. */
    public int role(int title) {
        return title < roles.length ? roles[title] : NOTHING;
    }

    /** Says what a title is. */
    public void setRole(int title, int role) {
        roles = withRoomFor(title, roles);
        roles[title] = role;
    }

    /** Makes a title a name of an article: its own, or a redirect to it. */
    public void setName(int title, int article) {
        setRole(title, title == article ? ARTICLE : article + 1);
    }

    /** Notes what the pages of a crawl or an update will hold. */
    public void expect(Scope scope) {
        prose = scope.prose();
        if (scope.categories()) {
            classes.expectCategories();
        }
    }

    /** Adds an article's title and its redirects. Of a title that was seen as both, the next update reads the truth. */
    public void addTitles(WikiPage page) {
        if (page.kind() == WikiPage.Kind.ARTICLE) {
            int article = titles.add(page.title());
            setRole(article, ARTICLE);
            page.redirects().stream()
                    .mapToInt(titles::add)
                    .filter(redirect -> role(redirect) != ARTICLE)
                    .forEach(redirect -> setName(redirect, article));
        }
    }

    /** Adds an article's classes, and its links to the titles that are there. */
    public void addContents(WikiPage page) {
        if (page.kind() == WikiPage.Kind.ARTICLE) {
            int article = titles.find(page.title());
            page.links().stream().mapToInt(titles::find).filter(to -> to >= 0).forEach(to -> addLink(article, to));
            page.categories().forEach(name -> classes.addMember(name, article));
            if (page.disambiguation()) {
                classes.addDisambiguation(article);
            }
        }
    }

    /** Follows at most one redirect, and returns the article's title or -1. */
    public int articleFor(int title) {
        int target = role(title) > 0 ? role(title) - 1 : title;
        return role(target) == ARTICLE ? target : -1;
    }

    /** Takes a link between titles, from one thread at a time. */
    public void addLink(int from, int to) {
        makeRoomForCounts();
        linkCounts[from]++;
        backlinkCounts[to]++;
        linkFile.add(from, to);
    }

    /** Takes a block of them. */
    public void addLinks(int[] block, int length) {
        makeRoomForCounts();
        for (int i = 0; i < length; i += 2) {
            linkCounts[block[i]]++;
            backlinkCounts[block[i + 1]]++;
        }
        linkFile.append(block, length);
    }

    private void makeRoomForCounts() {
        linkCounts = withRoomFor(titles.size(), linkCounts);
        backlinkCounts = withRoomFor(titles.size(), backlinkCounts);
    }

    /** Counts the links that were added from, or to, a title, repeats included. */
    int count(Direction direction, int title) {
        int[] counts = direction == Direction.FORWARD ? linkCounts : backlinkCounts;
        return title < counts.length ? counts[title] : 0;
    }

    /** Counts rows that were left out, from any thread. */
    public void skip(String reason, long rows) {
        if (rows > 0) {
            skipped.computeIfAbsent(reason, first -> new LongAdder()).add(rows);
        }
    }

    /** Returns the rows left out, by reason. */
    public Map<String, Long> skipped() {
        Map<String, Long> counts = new TreeMap<>();
        skipped.forEach((reason, rows) -> counts.put(reason, rows.sum()));
        return Collections.unmodifiableMap(counts);
    }

    static int[] withRoomFor(int index, int[] array) {
        return index < array.length
                ? array
                : Arrays.copyOf(array, Math.max(index + 1, array.length + array.length / 2));
    }
}
