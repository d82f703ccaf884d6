package io.github.wikigame.core.internal.run;

import java.util.concurrent.Executor;

/**
 * How a game's calls are made.
 *
 * @param batched whether a source is asked in the fastest way that it has
 */
public record Settings(Executor executor, boolean batched, int maxCallsInFlight) {}
