package io.github.wikigame.internal.crawl;

import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.title.Capitals;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A wiki at one moment.
 *
 * @param wiki the name of its database
 * @param time its clock, read before anything else; a database's is that of its last change
 * @param clock the present, which for a database may be long after that
 * @param namespaces the name of each, by its number
 * @param scope what the source is set to read
 * @param articles about how many there are
 * @param database whether the source is the wiki's database, and not its API
 * @param missing those of the sample that are no page
 * @param changes the first that were asked for; null if the source cannot tell all that changes
 * @param capitals its rule for first letters; null if the source does not tell
 * @param mainPage the title of its main page; null if the source does not tell
 * @param articleBase what a title is added to, to link to its page; null if the source does not tell
 * @param restricted whether it is read with a login or from its database, and so may show what the public cannot see
 */
public record Survey(
        String wiki,
        Instant time,
        Instant clock,
        Map<Integer, String> namespaces,
        Scope scope,
        long articles,
        boolean database,
        boolean wikimedia,
        List<String> missing,
        @Nullable ChangeBatch changes,
        @Nullable Capitals capitals,
        @Nullable String mainPage,
        @Nullable String articleBase,
        boolean restricted)
        implements Answer {

    @Override
    public int weight() {
        return missing.size();
    }
}
