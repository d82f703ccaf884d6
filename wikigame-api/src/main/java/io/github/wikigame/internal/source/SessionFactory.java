package io.github.wikigame.internal.source;

/** A source around other sources, which gives each game a session of its own. */
public interface SessionFactory {
    /** Opens a session, which the caller must {@linkplain Session#end end}. */
    Session open();
}
