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
import java.util.function.Supplier;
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
    private final Limits limits = new Limits();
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
        return request(parameters, call, body -> reader.apply(new ApiReply(body)));
    }

    /** Does the same for an action other than a query. */
    public <T> CompletableFuture<T> request(Parameters parameters, Call call, Function<JsonNode, T> reader) {
        if (maxLagSeconds != null || call.isBackground()) {
            parameters.with("maxlag", String.valueOf(requireNonNullElse(maxLagSeconds, BACKGROUND_MAX_LAG)));
        }
        Login login = botPassword;
        int session = logins;
        if (login != null) {
            parameters.with("assert", "user");
        }
        Supplier<CompletableFuture<Optional<T>>> attempt =
                () -> send(parameters, call, body -> unlessLoggedOut(parameters, body, reader));
        CompletableFuture<Optional<T>> first =
                login != null && session == 0 ? completedFuture(Optional.empty()) : attempt.get();
        return first.thenCompose(read -> read.isPresent() || login == null
                        ? completedFuture(read)
                        : loggingIn.run(call, () -> logIn(login, session, call)).thenCompose(in -> attempt.get()))
                .thenApply(read -> read.orElseThrow(refusals::notLoggedIn));
    }

    /** Returns the most titles that a parameter takes now: 500 while the wiki grants high limits, and otherwise 50. */
    public int maxTitles() {
        return limits.values();
    }

    /** Says whether requests carry a token or HTTP Basic credentials. The wiki itself may never see the latter. */
    public boolean sendsAuthorization() {
        return refusals.credentials().authorization() != null;
    }

    /** Refuses further requests. */
    public void close() {
        transport.close();
    }

    /** Returns empty if the wiki wants a login. */
    private <T> Optional<T> unlessLoggedOut(Parameters sent, JsonNode body, Function<JsonNode, T> reader) {
        if (ResponseChecker.isLoggedOut(body)) {
            return Optional.empty();
        }
        limits.learn(sent, body);
        return Optional.of(reader.apply(body));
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
        Parameters token = Parameters.query().with("meta", "tokens").with("type", "login");
        Parameters form =
                Parameters.action("login").with("lgname", login.user()).with("lgpassword", login.password());
        return send(token, call, body -> body.at("/query/tokens/logintoken").asText())
                .thenCompose(given -> send(form.with("lgtoken", given), call, body -> body.path("login")))
                .thenApply(reply -> {
                    String result = reply.path("result").asText();
                    if (!result.equals("Success")) {
                        throw refusals.badLogin(login, reply.path("reason").asText(result));
                    }
                    logins = failedSession + 1;
                    return logins;
                });
    }
}
