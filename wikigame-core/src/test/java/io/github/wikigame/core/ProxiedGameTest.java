package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.testkit.TestWiki;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class ProxiedGameTest {
    private final WikiGame game = WikiGames.builder(
                    new TestWiki().chain("A", "X", "D").chain("A", "Y", "D").asSource())
            .rules(Rules.none().avoiding(List.of("X")))
            .build();

    @Test
    void aRefereeOfAGameBehindProxiesKeepsItsRules() {
        assertThat(Referee.of(proxyOf(proxyOf(game)))
                        .bestClicks(Referee.of(proxyOf(proxyOf(game))).start(GameRequest.of("A", "D"))))
                .containsExactly("Y");
    }

    @Test
    void aListenerCanBeGivenToAGameBehindAProxy() {
        List<GameResult> heard = new CopyOnWriteArrayList<>();
        WikiGame watched = WikiGames.withListener(proxyOf(game), new GameListener() {
            @Override
            public void onResult(GameRequest request, GameResult result) {
                heard.add(result);
            }
        });

        GameResult result = watched.solve(GameRequest.of("A", "D"));

        assertThat(heard).containsExactly(result);
    }

    @Test
    void aDecoratorThatHidesItsGameIsToldWhatToDo() {
        WikiGame hiding = proxy(InvocationHandler::invokeDefault);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Referee.of(hiding))
                .withMessageContaining("unwrap()");
    }

    /** As Spring's do, it never lets its target escape. */
    private static WikiGame proxyOf(WikiGame target) {
        return proxy((proxy, method, arguments) -> {
            Object result = method.invoke(target, arguments);
            return target.equals(result) ? proxy : result;
        });
    }

    private static WikiGame proxy(InvocationHandler handler) {
        return (WikiGame)
                Proxy.newProxyInstance(WikiGame.class.getClassLoader(), new Class<?>[] {WikiGame.class}, handler);
    }
}
