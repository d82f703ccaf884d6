package io.github.wikigame.core.internal.wrappers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.stream.Collectors.joining;

import io.github.wikigame.Rules;
import io.github.wikigame.internal.Alarms;
import io.github.wikigame.internal.Json;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.title.TitlePattern;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps outcomes in a user's store. Each is signed with its key, so that rubbish cannot pass for one. */
public final class SharedGames {
    private static final Logger LOG = LoggerFactory.getLogger(SharedGames.class);
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int MOST_CALLS = 64;
    private static final int MOST_LINKS = 20_000;

    private final Function<String, Optional<String>> reader;
    private final Writer writer;
    private final String wiki;
    private final Duration expiry;

    /** A store that hangs must not gather threads without end. */
    private final Semaphore calls = new Semaphore(MOST_CALLS);

    private final AtomicBoolean failing = new AtomicBoolean();
    private volatile Instant refreshed = Instant.MIN;

    /** Takes the store's two methods, the name that the replicas know the wiki by, and the repository's expiry. */
    public SharedGames(Function<String, Optional<String>> reader, Writer writer, String wiki, Duration expiry) {
        this.reader = reader;
        this.writer = writer;
        this.wiki = wiki;
        this.expiry = expiry;
    }

    CompletableFuture<Optional<Stored>> get(Search search, boolean prose) {
        CompletableFuture<Optional<Stored>> found = new CompletableFuture<>();
        Optional<String> key = keyOf(search, prose);
        if (key.isEmpty()
                || !call(
                        () -> found.complete(reader.apply(key.get()).flatMap(value -> read(key.get(), value))),
                        () -> found.complete(Optional.empty()))) {
            return completedFuture(Optional.empty());
        }
        Future<?> alarm = Alarms.after(PATIENCE_NANOS, () -> found.complete(Optional.empty()));
        return found.whenComplete((game, failure) -> alarm.cancel(false));
    }

    /** Takes the age of the oldest answer behind the outcome. */
    void put(Search search, boolean prose, Outcome outcome, Duration age) {
        Instant read = Instant.now().minus(age);
        Duration left = expiry.minus(age);
        if (left.toSeconds() > 0 && outcome.links().size() <= MOST_LINKS) {
            keyOf(search, prose)
                    .ifPresent(key -> call(() -> writer.put(key, write(key, outcome, read), left), () -> {}));
        }
    }

    /** From now on, takes nothing that was read from the wiki before now. */
    void refresh() {
        refreshed = Instant.now();
    }

    private boolean call(Runnable work, Runnable afterwards) {
        if (!calls.tryAcquire()) {
            return false;
        }
        Alarms.now(() -> {
            try {
                work.run();
                failing.set(false);
            } catch (Throwable e) {
                // A client's message may hold its address, and that a password.
                if (!failing.getAndSet(true)) {
                    LOG.warn(
                            "The game store failed with {}. Games go on without it.",
                            e.getClass().getName());
                }
            } finally {
                calls.release();
                afterwards.run();
            }
        });
        return true;
    }

    /** Returns none for a search under a condition, which has no name that another replica would know. */
    private Optional<String> keyOf(Search search, boolean prose) {
        Search.Bans bans = search.bans();
        if (search.fewestClicks() > 0
                || !bans.pages().isEmpty()
                || !bans.links().isEmpty()) {
            return Optional.empty();
        }
        List<Object> description = new ArrayList<>(List.of(
                wiki,
                search.start(),
                search.end(),
                search.maxDepth(),
                search.oneWay(),
                search.allPaths(),
                bans.exempt()));
        for (Rules rules : bans.rules()) {
            if (!rules.conditions().stream().allMatch(TitlePattern.class::isInstance)) {
                return Optional.empty();
            }
            description.add(List.of(
                    rules.avoided(),
                    rules.conditions(),
                    rules.categories(),
                    rules.avoidsDisambiguation(),
                    rules.mostLinked()));
        }
        return Optional.of("wikigame:1:" + (prose ? "prose:" : "")
                + digest(new Json().put("game", description).toString()));
    }

    private static String write(String key, Outcome outcome, Instant read) {
        Stream<String> titles = Stream.concat(
                Stream.of(outcome.start(), outcome.end()),
                outcome.links().stream().flatMap(link -> Stream.of(link.from(), link.to())));
        String body = read + " " + outcome.unreachable() + " "
                + titles.map(title -> URLEncoder.encode(title, UTF_8)).collect(joining(" "));
        return digest(key + body) + " " + body;
    }

    private Optional<Stored> read(String key, String value) {
        String[] parts = value.split(" ", 2);
        if (parts.length < 2 || !parts[0].equals(digest(key + parts[1]))) {
            return Optional.empty();
        }
        List<String> fields = Stream.of(parts[1].split(" ", -1))
                .map(field -> URLDecoder.decode(field, UTF_8))
                .toList();
        Instant read = Instant.parse(fields.get(0));
        Duration age = Duration.between(read, Instant.now());
        if (read.isBefore(refreshed) || age.compareTo(expiry) >= 0) {
            return Optional.empty();
        }
        List<Link> links = IntStream.range(2, fields.size() / 2)
                .mapToObj(i -> new Link(fields.get(2 * i), fields.get(2 * i + 1)))
                .toList();
        return Optional.of(new Stored(
                new Outcome(fields.get(2), fields.get(3), links, Boolean.parseBoolean(fields.get(1))),
                age.isNegative() ? Duration.ZERO : age));
    }

    private static String digest(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new LinkageError("Every Java has SHA-256", e);
        }
    }

    /** Writes an entry of a store. */
    public interface Writer {
        /** Keeps a value for some time. */
        void put(String key, String value, Duration expiry);
    }

    record Stored(Outcome outcome, Duration age) {}
}
