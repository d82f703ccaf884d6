package io.github.wikigame.testkit.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays a random player's game move by move, and holds each verdict to the whole trail's and to a plain search. */
public final class RandomGames {
    private static final int PAGES = 12;

    private final TestWiki wiki;
    private final GameRequest request;
    private final Set<String> banned = new HashSet<>();

    private RandomGames(TestWiki wiki, Random random) {
        this.wiki = wiki;
        Rules rules = Rules.none();
        for (int rule = random.nextInt(4); rule > 0; rule--) {
            rules = random.nextBoolean() ? rules.avoiding(List.of(anyPage(random))) : rules.via(anyPage(random));
        }
        this.request = GameRequest.of(anyPage(random), anyPage(random))
                .withRules(rules)
                .withMaxDepth(random.nextBoolean() ? Integer.MAX_VALUE : random.nextInt(8));
        banned.addAll(rules.avoided());
        rules.required().forEach(banned::remove);
        List.of(request.start(), request.end()).forEach(banned::remove);
    }

    /** Makes a small wiki with redirects, and without links from a page to itself. */
    public static TestWiki wiki(Random random) {
        TestWiki wiki = new TestWiki();
        IntStream.range(0, PAGES)
                .forEach(page ->
                        wiki.page("P" + page).redirect("R" + page, "P" + page).redirect("S" + page, "P" + page));
        for (int link = 0; link < 3 * PAGES; link++) {
            int from = random.nextInt(PAGES);
            wiki.link(
                    "P" + from, "PPRS".charAt(random.nextInt(4)) + "" + (from + 1 + random.nextInt(PAGES - 1)) % PAGES);
        }
        return wiki;
    }

    /** Plays one game on a source that holds the wiki. */
    public static void play(TestWiki wiki, WikiDataSource source, Random random) {
        try (WikiRepository cache = WikiGames.repository(WikiGames.rateLimited(source, Integer.MAX_VALUE))
                .build()) {
            WikiGame game = WikiGames.builder(random.nextBoolean() ? source : WikiGames.withFallback(cache, source))
                    .executor(Runnable::run)
                    .build();
            new RandomGames(wiki, random)
                    .play(
                            Referee.of(game)
                                    .withGoingBack(
                                            List.of(Referee.GoingBack.values()).get(random.nextInt(3))),
                            random);
        }
    }

    private void play(Referee referee, Random random) {
        List<String> trail = new ArrayList<>(List.of(request.start()));
        Referee.Verdict verdict = referee.check(request, trail);
        for (int move = 0; move < 10 && verdict.isLegal(); move++) {
            List<String> options = checkPosition(referee, verdict);
            int choice = random.nextInt(20);
            String title = choice == 0 || options.isEmpty()
                    ? anyPage(random)
                    : choice < 4
                            ? Referee.BACK
                            : referee.bestClick(verdict)
                                    .filter(hint -> choice > 10)
                                    .orElse(options.get(random.nextInt(options.size())));
            trail.add(random.nextBoolean() || title.equals(last(verdict)) ? title : title.replace('P', 'R'));
            verdict = title.equals(Referee.BACK)
                    ? referee.back(verdict)
                    : referee.next(verdict, trail.get(trail.size() - 1));

            assertThat(verdict.toJson()).isEqualTo(referee.check(request, trail).toJson());
            assertThat(title.equals(Referee.BACK) || verdict.isLegal() == options.contains(title))
                    .as("%s", trail)
                    .isTrue();
        }
    }

    private List<String> checkPosition(Referee referee, Referee.Verdict verdict) {
        List<String> options = referee.options(verdict);
        List<String> direct = withoutStepsBack(verdict.trail());
        boolean over = verdict.isFinished() || verdict.clicks() == request.maxDepth();
        assertThat(verdict.clicksLeft()).isEqualTo(clicksLeft(direct));
        assertThat(options)
                .isEqualTo(wiki.clicksFrom(last(verdict)).stream()
                        .filter(page -> !over && !banned.contains(page))
                        .sorted()
                        .toList());
        List<Referee.Move> rated = referee.rateOptions(verdict);
        assertThat(rated.stream().map(Referee.Move::clicksLeft))
                .isEqualTo(options.stream()
                        .map(page -> clicksLeft(
                                Stream.concat(direct.stream(), Stream.of(page)).toList()))
                        .toList());
        List<String> best = rated.stream()
                .filter(move ->
                        move.isCloser() && move.clicksLeft().orElseThrow() < request.maxDepth() - verdict.clicks())
                .map(Referee.Move::title)
                .toList();
        assertThat(referee.bestClicks(verdict)).isEqualTo(best);
        assertThat(referee.bestClick(verdict).map(best::contains))
                .isEqualTo(best.stream().findAny().map(any -> true));
        Referee.Verdict resumed = referee.resume(request, verdict.trail());
        assertThat(List.of(resumed.path(), resumed.clicks(), resumed.clicksLeft(), resumed.isFinished()))
                .containsExactly(verdict.path(), verdict.clicks(), verdict.clicksLeft(), verdict.isFinished());
        if (verdict.isFinished()) {
            int extra = verdict.clicks() - clicksLeft(direct.subList(0, 1)).orElseThrow();
            assertThat(List.of(
                            referee.score(verdict).extraClicks(),
                            referee.score(resumed).extraClicks()))
                    .containsOnly(extra);
            assertThat(verdict.moves().stream()
                            .mapToInt(move -> move.regret().orElse(0))
                            .sum())
                    .isEqualTo(extra);
        }
        return options;
    }

    private OptionalInt clicksLeft(List<String> pages) {
        Deque<String> waypoints = new ArrayDeque<>(request.rules().required());
        for (String page : pages) {
            while (page.equals(waypoints.peek())) {
                waypoints.remove();
            }
        }
        waypoints.add(request.end());
        int clicks = 0;
        String from = pages.get(pages.size() - 1);
        for (String to : waypoints) {
            String answer = wiki.solve(from, to, banned).answer();
            if (answer.equals("no-path")) {
                return OptionalInt.empty();
            }
            clicks += Integer.parseInt(answer);
            from = to;
        }
        return OptionalInt.of(clicks);
    }

    private static List<String> withoutStepsBack(List<String> trail) {
        List<String> pages = new ArrayList<>();
        trail.forEach(title -> {
            if (title.equals(Referee.BACK)) {
                pages.remove(pages.size() - 1);
            } else {
                pages.add(title);
            }
        });
        return pages;
    }

    private static String last(Referee.Verdict verdict) {
        return verdict.path().get(verdict.path().size() - 1);
    }

    private static String anyPage(Random random) {
        return "P" + random.nextInt(PAGES);
    }
}
