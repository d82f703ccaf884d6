package io.github.wikigame.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.GameRequest;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.GameStore;
import io.github.wikigame.core.RepositoryBuilder;
import io.github.wikigame.core.WikiGames;
import java.time.Duration;
import java.util.Optional;
import java.util.Scanner;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.params.SetParams;

/** One replica of a service. Takes Redis's host and port, and plays pairs of words, such as "cold warm", from its input. */
final class SharedThroughRedis {
    private SharedThroughRedis() {}

    record RedisStore(RedisClient redis) implements GameStore {
        @Override
        public Optional<String> get(String key) {
            return Optional.ofNullable(redis.get(key));
        }

        @Override
        public void put(String key, String value, Duration expiry) {
            redis.set(key, value, SetParams.setParams().px(expiry.toMillis()));
        }
    }

    public static void main(String[] args) {
        WikiDataSource source = OwnSource.wordLadder();
        try (RedisClient redis = RedisClient.create(args[0], Integer.parseInt(args[1]))) {
            connect(redis);
            RepositoryBuilder shared = WikiGames.repository(source).sharedThrough(new RedisStore(redis), "words");
            try (WikiRepository repository = shared.build()) {
                WikiGame game = WikiGames.twoWay(repository);
                Scanner words = new Scanner(System.in, UTF_8);
                while (words.hasNext()) {
                    System.out.println(game.solve(GameRequest.of(words.next(), words.next()))
                            .toJson());
                }
            }
        }
    }

    /** A first connection can take longer than a game waits for its store. */
    private static void connect(RedisClient redis) {
        try {
            redis.ping();
        } catch (JedisException e) {
            System.err.println("Redis does not answer. Games are not shared until it does.");
        }
    }
}
