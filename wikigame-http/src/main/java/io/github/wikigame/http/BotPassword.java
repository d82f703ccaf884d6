package io.github.wikigame.http;

/** A login from Special:BotPasswords. */
record BotPassword(String user, String password) {
    @Override
    public String toString() {
        return user;
    }
}
