package io.github.wikigame.http;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.internal.Call;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sends queries, logged in if there is a bot password. */
final class ApiClient {
    private static final int BACKGROUND_MAX_LAG = 5;

    private final Transport transport;
    private final Retrier retrier;
    private final Refusals refusals;
    private final @Nullable BotPassword botPassword;
    private final @Nullable Integer maxLagSeconds;
    private final Lock loggingIn = new ReentrantLock();
    private volatile int logins;

    ApiClient(
            Transport transport,
            Retrier retrier,
            Refusals refusals,
            @Nullable BotPassword botPassword,
            @Nullable Integer maxLagSeconds) {
        this.transport = transport;
        this.retrier = retrier;
        this.refusals = refusals;
        this.botPassword = botPassword;
        this.maxLagSeconds = maxLagSeconds;
    }

    /** Reads the reply as part of the attempt, so that one which proves to be broken is asked for again. */
    <T> T query(Parameters parameters, Call call, Function<ApiReply, T> reader) {
        if (maxLagSeconds != null || call.isBackground()) {
            parameters.with("maxlag", String.valueOf(requireNonNullElse(maxLagSeconds, BACKGROUND_MAX_LAG)));
        }
        if (botPassword == null) {
            return tryQuery(parameters, call, reader).orElseThrow(refusals::notLoggedIn);
        }
        parameters.with("assert", "user");
        int session = logins;
        return (session == 0 ? Optional.<T>empty() : tryQuery(parameters, call, reader))
                .or(() -> {
                    logIn(botPassword, session, call);
                    return tryQuery(parameters, call, reader);
                })
                .orElseThrow(refusals::notLoggedIn);
    }

    void close() {
        transport.close();
    }

    /** Returns empty if the wiki wants a login. */
    private <T> Optional<T> tryQuery(Parameters parameters, Call call, Function<ApiReply, T> reader) {
        return send(
                parameters,
                call,
                body -> Refusals.isLoggedOut(body) ? Optional.empty() : Optional.of(reader.apply(new ApiReply(body))));
    }

    private <T> T send(Parameters parameters, Call call, Function<JsonNode, T> reader) {
        return retrier.run(call, timer -> reader.apply(refusals.bodyOf(transport.send(parameters, timer))));
    }

    /** Logs in, unless another thread has done so since the session that failed. */
    private void logIn(BotPassword login, int failedSession, Call call) {
        try {
            loggingIn.lockInterruptibly();
        } catch (InterruptedException e) {
            throw Call.interrupted();
        }
        try {
            if (logins != failedSession) {
                return;
            }
            transport.forgetCookies();
            String token = send(
                    Parameters.query().with("meta", "tokens").with("type", "login"),
                    call,
                    body -> body.at("/query/tokens/logintoken").asText());
            JsonNode result = send(
                    Parameters.action("login")
                            .with("lgname", login.user())
                            .with("lgpassword", login.password())
                            .with("lgtoken", token),
                    call,
                    body -> body.path("login"));
            if (!result.path("result").asText().equals("Success")) {
                throw refusals.badLogin(
                        login,
                        result.path("reason").asText(result.path("result").asText()));
            }
            logins = failedSession + 1;
        } finally {
            loggingIn.unlock();
        }
    }
}
