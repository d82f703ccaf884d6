package io.github.wikigame.snapshot;

import io.github.wikigame.Rules;
import io.github.wikigame.internal.question.Banned;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Source;
import io.github.wikigame.testkit.TestWiki;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;

/** Makes snapshots of test wikis. */
final class Snapshots {
    static final LocalDate DAY = LocalDate.of(2026, 12, 1);

    private Snapshots() {}

    static Path write(TestWiki wiki, Path file) {
        SnapshotImporter.to(file).importLinks("testwiki", DAY, list -> {
            wiki.articles().forEach(list::page);
            wiki.articles().forEach(from -> wiki.clicksFrom(from).forEach(to -> list.link(from, to)));
            wiki.redirects().forEach(list::redirect);
        });
        return file;
    }

    static List<String> banned(WikiSnapshot snapshot, Rules rules) {
        Question.Bans question = new Question.Bans(rules);
        Banned banned = ((Source) snapshot)
                .useNow(session -> session.ask(question, Call.blocking()).join());
        return snapshot.articles()
                .map(WikiSnapshot.Article::title)
                .filter(banned.bans())
                .toList();
    }

    static WikiSnapshot of(TestWiki wiki, Path folder) {
        return WikiSnapshot.open(write(wiki, folder.resolve("test.snapshot")));
    }
}
