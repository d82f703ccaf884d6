package io.github.wikigame.http.internal.client;

import io.github.wikigame.internal.source.Answer;
import io.github.wikigame.internal.source.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Where a list goes on. To notice a circle in constant memory, it also keeps one earlier position, which it renews after
 * 1, 2, 4 and so on replies (Brent's method).
 */
public record Continuation(Map<String, String> parameters, Map<String, String> earlier, int replies) {
    /** The position of a first request. */
    public static final Continuation START = new Continuation(Map.of(), Map.of(), 0);

    /** Returns where the list goes on after a reply to this position, unless it has ended. */
    public Optional<Continuation> after(ApiReply reply) {
        Map<String, String> next = reply.continuation();
        if (next.isEmpty()) {
            return Optional.empty();
        }
        if (next.equals(parameters) || next.equals(earlier)) {
            throw RetryableException.brokenReply("repeats its continuation, so the list would never end");
        }
        return Optional.of(new Continuation(next, Integer.bitCount(replies + 1) == 1 ? next : earlier, replies + 1));
    }

    /** Returns a list that holds the request for the next reply, if there is one, and takes more. */
    public <A extends Answer> List<Question<A>> followUps(ApiReply reply, Function<Continuation, Question<A>> request) {
        return after(reply).stream().map(request).collect(Collectors.toCollection(ArrayList::new));
    }
}
