package io.github.wikigame.http.internal.client;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.pacing.Throttle;
import io.github.wikigame.internal.source.Call;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sends queries, logged in if there is a bot password. */
public final class ApiClient {
    private static final int BACKGROUND_MAX_LAG = 5;

    private final Transport transport;
    private final Retrier retrier;
    private final ResponseChecker refusals;
    private final @Nullable Login botPassword;
    private final @Nullable Integer maxLagSeconds;
    private final Throttle loggingIn = new Throttle(null, 1);
    private volatile int logins;

    /** Takes its parts, and the login and the lag to accept if there are any. */
    public ApiClient(
            Transport transport,
            Retrier retrier,
            ResponseChecker refusals,
            @Nullable Login botPassword,
            @Nullable Integer maxLagSeconds) {
        this.transport = transport;
        this.retrier = retrier;
        this.refusals = refusals;
        this.botPassword = botPassword;
        this.maxLagSeconds = maxLagSeconds;
    }

    /** Reads the reply as part of the attempt, so that one which proves to be broken is asked for again. */
    public <T> CompletableFuture<T> query(Parameters parameters, Call call, Function<ApiReply, T> reader) {
        if (maxLagSeconds != null || call.isBackground()) {
            parameters.with("maxlag", String.valueOf(requireNonNullElse(maxLagSeconds, BACKGROUND_MAX_LAG)));
        }
        Login login = botPassword;
        int session = logins;
        if (login != null) {
            parameters.with("assert", "user");
        }
        CompletableFuture<Optional<T>> first =
                login != null && session == 0 ? completedFuture(Optional.empty()) : tryQuery(parameters, call, reader);
        return first.thenCompose(read -> read.isPresent() || login == null
                        ? completedFuture(read)
                        : loggingIn
                                .run(call, () -> logIn(login, session, call))
                                .thenCompose(in -> tryQuery(parameters, call, reader)))
                .thenApply(read -> read.orElseThrow(refusals::notLoggedIn));
    }

    /** Refuses further requests. */
    public void close() {
        transport.close();
    }

    /** Returns empty if the wiki wants a login. */
    private <T> CompletableFuture<Optional<T>> tryQuery(
            Parameters parameters, Call call, Function<ApiReply, T> reader) {
        return send(
                parameters,
                call,
                body -> ResponseChecker.isLoggedOut(body)
                        ? Optional.empty()
                        : Optional.of(reader.apply(new ApiReply(body))));
    }

    private <T> CompletableFuture<T> send(Parameters parameters, Call call, Function<JsonNode, T> reader) {
        return Futures.recover(
                retrier.run(call, timer -> reader.apply(refusals.bodyOf(transport.send(parameters, timer)))),
                Transport.AddressTooLongException.class,
                refused -> send(parameters, call, reader));
    }

    /** Logs in, unless another thread has done so since the session that failed. */
    private CompletableFuture<Integer> logIn(Login login, int failedSession, Call call) {
        if (logins != failedSession) {
            return completedFuture(logins);
        }
        transport.forgetCookies();
        return send(
                        Parameters.query().with("meta", "tokens").with("type", "login"),
                        call,
                        body -> body.at("/query/tokens/logintoken").asText())
                .thenCompose(token -> send(
                        Parameters.action("login")
                                .with("lgname", login.user())
                                .with("lgpassword", login.password())
                                .with("lgtoken", token),
                        call,
                        body -> body.path("login")))
                .thenApply(result -> {
                    if (!result.path("result").asText().equals("Success")) {
                        throw refusals.badLogin(
                                login,
                                result.path("reason")
                                        .asText(result.path("result").asText()));
                    }
                    logins = failedSession + 1;
                    return logins;
                });
    }
}
