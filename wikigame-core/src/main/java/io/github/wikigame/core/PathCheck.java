package io.github.wikigame.core;

import static java.util.concurrent.CompletableFuture.failedFuture;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.core.internal.run.Plan;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.LinkCheck;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.Session;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the first illegal hop of a player's path. */
final class PathCheck {
    private final Run run;
    private final Session session;
    private final List<String> typed;
    private final TitleResolver articles;

    PathCheck(Run run, Session session, List<String> typed) {
        this.run = run;
        this.session = session;
        this.typed = typed;
        this.articles = new TitleResolver(run, session);
    }

    CompletableFuture<Referee.Verdict> start() {
        return articles.resolve(run.settings().avoided(), true, null)
                .thenCompose(resolved -> resolveUpTo(typed.size()))
                .thenCompose(resolved -> {
                    List<String> path = typed.stream()
                            .takeWhile(title -> articles.find(title).isPresent())
                            .map(articles::get)
                            .toList();
                    List<Link> hops = IntStream.range(1, path.size())
                            .mapToObj(i -> new Link(path.get(i - 1), path.get(i)))
                            .toList();
                    return LinkCheck.of(hops, run, session).thenApply(check -> verdict(path, check));
                });
    }

    /** A title that no article can have is the player's fault, and the hops before it still need checking. */
    private CompletableFuture<Plan> resolveUpTo(int end) {
        List<String> titles = typed.subList(0, end);
        return Futures.recover(
                articles.resolve(titles, false, null),
                InvalidTitleException.class,
                invalid -> titles.contains(invalid.title())
                        ? resolveUpTo(titles.indexOf(invalid.title()))
                        : failedFuture(invalid));
    }

    private Referee.Verdict verdict(List<String> path, LinkCheck check) {
        for (int hop = 0; hop < typed.size(); hop++) {
            Referee.Reason reason = faultAt(hop, path, check);
            if (reason != null) {
                return new Referee.Verdict(path.subList(0, hop), new Referee.Foul(hop, typed.get(hop), reason));
            }
        }
        return new Referee.Verdict(path, null);
    }

    private Referee.@Nullable Reason faultAt(int hop, List<String> path, LinkCheck check) {
        if (hop == path.size() || check.missing().contains(path.get(hop))) {
            return Referee.Reason.NO_SUCH_ARTICLE;
        }
        if (hop == 0) {
            return null;
        }
        String page = path.get(hop);
        if (page.equals(path.get(hop - 1)) || check.broken().contains(new Link(path.get(hop - 1), page))) {
            return Referee.Reason.NO_LINK;
        }
        boolean isEndpoint =
                page.equals(path.get(0)) || (path.size() == typed.size() && page.equals(path.get(path.size() - 1)));
        boolean isAvoided = run.settings().avoided().stream().map(articles::get).anyMatch(page::equals);
        return isAvoided && !isEndpoint ? Referee.Reason.AVOIDED : null;
    }
}
