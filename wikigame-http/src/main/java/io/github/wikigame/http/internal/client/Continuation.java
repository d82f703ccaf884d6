package io.github.wikigame.http.internal.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.source.Answer;
import io.github.wikigame.internal.source.Question;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Where a list goes on. To notice a circle in constant memory, it also keeps one earlier position, which it renews after
 * 1, 2, 4 and so on replies (Brent's method).
 */
public record Continuation(Map<String, String> parameters, Map<String, String> earlier, int replies) {
    /** The position of a first request. */
    public static final Continuation START = new Continuation(Map.of(), Map.of(), 0);

    /** Returns the position that {@link #cursorOf} wrote down. Its reader must look out for circles. */
    public static Continuation of(String cursor) {
        Map<String, String> parameters = new HashMap<>();
        cursor.lines()
                .map(line -> line.split("=", 2))
                .forEach(pair -> parameters.put(pair[0], URLDecoder.decode(pair[1], UTF_8)));
        return parameters.isEmpty() ? START : new Continuation(parameters, Map.of(), 1);
    }

    /** Writes a reply's continuation down, so that it can be stored. None is the empty string. */
    public static String cursorOf(Map<String, String> parameters) {
        return new TreeMap<>(parameters)
                .entrySet().stream()
                        .map(entry -> entry.getKey() + "=" + URLEncoder.encode(entry.getValue(), UTF_8))
                        .collect(Collectors.joining("\n"));
    }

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
