package io.github.wikigame.http.internal.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Where a list goes on. To notice a circle in constant memory, it also keeps one earlier position, which it renews after
 * 1, 2, 4 and so on replies (Brent's method).
 */
public record Continuation(Map<String, String> parameters, String earlier, int replies) {
    /** The position of a first request. */
    public static final Continuation START = new Continuation(Map.of(), "", 0);

    /** Returns the position that {@link #cursorAfter} wrote down.  */
    public static Continuation of(String cursor) {
        Map<String, String> values = new HashMap<>();
        cursor.lines()
                .map(line -> line.split("=", 2))
                .forEach(pair -> values.put(pair[0], URLDecoder.decode(pair[1], UTF_8)));
        String earlier = requireNonNullElse(values.remove("earlier"), "");
        int replies = Integer.parseInt(requireNonNullElse(values.remove("replies"), "1"));
        return values.isEmpty() ? START : new Continuation(values, earlier, replies);
    }

    /** Returns where the list goes on after a reply to this position, unless it has ended. */
    public Optional<Continuation> after(ApiReply reply) {
        Map<String, String> next = reply.continuation();
        if (next.isEmpty()) {
            return Optional.empty();
        }
        String text = textOf(next);
        if (next.equals(parameters) || text.equals(earlier)) {
            throw RetryableException.brokenReply("repeats its continuation, so the list would never end");
        }
        return Optional.of(new Continuation(next, Integer.bitCount(replies + 1) == 1 ? text : earlier, replies + 1));
    }

    /** Does the same as text, which can be stored. The end is the empty string. */
    public String cursorAfter(ApiReply reply) {
        return after(reply)
                .map(at -> textOf(at.parameters) + "\n"
                        + textOf(Map.of("earlier", at.earlier, "replies", "" + at.replies)))
                .orElse("");
    }

    /** Returns a list that holds the request for the next reply, if there is one, and takes more. */
    public <A extends Answer> List<Question<A>> followUps(ApiReply reply, Function<Continuation, Question<A>> request) {
        return after(reply).stream().map(request).collect(Collectors.toCollection(ArrayList::new));
    }

    private static String textOf(Map<String, String> values) {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + URLEncoder.encode(entry.getValue(), UTF_8))
                .sorted()
                .collect(Collectors.joining("\n"));
    }
}
