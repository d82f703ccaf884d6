package io.github.wikigame.cli.options;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toUnmodifiableSet;

import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.console.Terminal;
import io.github.wikigame.cli.table.RowReader;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import picocli.CommandLine.Option;

/** The options for house rules. */
public final class RuleOptions {
    private static final int MOST_NAMED = 10;

    @Option(names = "--avoid", paramLabel = "TITLE", description = "Never pass through this article. May be repeated.")
    private List<String> avoided = new ArrayList<>();

    @Option(
            names = "--avoid-file",
            paramLabel = "FILE",
            description = "Avoid the articles of this file: one title a line, or a JSON list. May be repeated.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--avoid-matching",
            paramLabel = "REGEX",
            description = "Avoid titles in which this is found anywhere. May be repeated.")
    private List<String> patterns = new ArrayList<>();

    @Option(
            names = "--avoid-category",
            paramLabel = "NAME",
            description = "Avoid the articles that are directly in this category. May be repeated.")
    private List<String> categories = new ArrayList<>();

    @Option(names = "--avoid-disambiguation", description = "Avoid disambiguation pages.")
    private boolean disambiguation;

    @Option(names = "--avoid-hubs", paramLabel = "N", description = "Avoid the N most linked articles.")
    private int hubs;

    @Option(names = "--via", paramLabel = "TITLE", description = "Visit this article. May be repeated, in order.")
    private List<String> required = new ArrayList<>();

    /** Reads the files, and returns every rule. */
    public Rules read(Terminal terminal) {
        Subcommand.require(hubs >= 0, "--avoid-hubs must be 0 or more.");
        Rules rules = Rules.none().avoiding(avoided).avoidingMostLinked(hubs);
        for (Path file : files) {
            List<String> titles = RowReader.titles(file);
            if (titles.isEmpty()) {
                terminal.say(file + " holds no titles, so it bans nothing.");
            }
            rules = rules.avoiding(titles);
        }
        for (String pattern : patterns) {
            rules = rules.avoidingMatching(compiled(pattern));
        }
        for (String category : categories) {
            rules = rules.avoidingCategory(category);
        }
        for (String title : required) {
            rules = rules.via(title);
        }
        return disambiguation ? rules.avoidingDisambiguation() : rules;
    }

    /** Returns every rule, for a command that asks a snapshot and plays no game. */
    public Rules readFor(WikiSnapshot snapshot, Terminal terminal) {
        Rules rules = read(terminal);
        checkBans(WikiGames.twoWay(snapshot), rules, terminal);
        return rules;
    }

    /** Returns the same rules with the hubs named, for a source that has only a snapshot's lists. */
    public static Rules withHubsOf(WikiSnapshot snapshot, Rules rules) {
        if (rules.mostLinked() == 0) {
            return rules;
        }
        Set<String> hubs = snapshot.mostLinked(rules.mostLinked()).stream()
                .map(hub -> hub.title())
                .collect(toUnmodifiableSet());
        return rules.avoidingMostLinked(0).avoidingIf(hubs::contains);
    }

    /**
     * Works the bans out before any game, so that a source that refuses one does so at once. Refuses an {@code --avoid} that
     * names no article, and notes the other bans that do not.
     */
    public void checkBans(WikiGame game, Rules rules, Terminal terminal) {
        List<String> missing = rules.equals(Rules.none()) ? List.of() : game.missingBans(rules);
        for (String title : avoided) {
            if (missing.contains(title)) {
                // A game from there fails with the titles that are close.
                game.play(title, title, 0);
                throw new IllegalArgumentException(
                        "--avoid \"" + title + "\" is newer than the snapshot. Give the article's title in that.");
            }
        }
        if (!missing.isEmpty()) {
            terminal.say("Not on this wiki, so not banned: "
                    + missing.stream().limit(MOST_NAMED).collect(joining(" | "))
                    + (missing.size() > MOST_NAMED ? " and " + (missing.size() - MOST_NAMED) + " more" : ""));
        }
    }

    private static Pattern compiled(String pattern) {
        try {
            return Pattern.compile(pattern);
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException(
                    "--avoid-matching " + pattern + " is no regular expression: " + e.getDescription()
                            + ". Put a backslash before a sign that stands for itself.",
                    e);
        }
    }
}
