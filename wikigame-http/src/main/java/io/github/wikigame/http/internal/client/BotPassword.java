package io.github.wikigame.http.internal.client;

/** A login from Special:BotPasswords. */
public record BotPassword(String user, String password) {
    @Override
    public String toString() {
        return user;
    }
}
