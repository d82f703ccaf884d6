package io.github.wikigame.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiGame;
import java.util.List;

/**
 * A game and its right answer.
 *
 * @param answer the clicks, or {@code no-path}, {@code missing} or {@code invalid}
 * @param note the number of shortest paths, or for an awkward game why it is hard
 */
public record Puzzle(String start, String end, String answer, String note) {
    /** Lists the games on {@link TestWiki#awkward()}. */
    public static List<Puzzle> awkward() {
        return parse(TestWiki.resource("games.tsv"));
    }

    /** Reads lines of four tab-separated cells. */
    public static List<Puzzle> parse(List<String> lines) {
        return lines.stream()
                .map(line -> line.split("\t", -1))
                .map(cells -> new Puzzle(cells[0], cells[1], cells[2], cells[3]))
                .toList();
    }

    /** Returns the game as a request. */
    public GameRequest request() {
        return GameRequest.of(start, end);
    }

    /** Plays the game, and asserts the answer and that every hop is a click of the wiki. */
    public void assertSolvedBy(WikiGame game, TestWiki wiki) {
        String got;
        try {
            List<String> path = game.play(start, end, Integer.MAX_VALUE);
            got = path.isEmpty() ? "no-path" : String.valueOf(path.size() - 1);
            if (!path.isEmpty()) {
                wiki.assertClickable(path);
                wiki.articleFor(start).ifPresent(article -> assertThat(path).startsWith(article));
                wiki.articleFor(end).ifPresent(article -> assertThat(path).endsWith(article));
            }
        } catch (PageNotFoundException e) {
            got = "missing";
        } catch (InvalidTitleException e) {
            got = "invalid";
        }
        assertThat(got).as("%s", this).isEqualTo(answer);
    }

    /** Asserts that the game finds as many shortest paths as the note says, and that the first are clickable. */
    public void assertCountedBy(WikiGame game, TestWiki wiki) {
        ShortestPaths paths = game.shortestPaths(request());
        assertThat(paths.count()).as("%s", this).hasToString(note);
        paths.stream().limit(20).forEach(path -> {
            assertThat(path).hasSize(Integer.parseInt(answer) + 1);
            wiki.assertClickable(path);
        });
    }
}
