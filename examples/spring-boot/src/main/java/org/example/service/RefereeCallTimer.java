package org.example.service;

import io.github.wikigame.core.GameListener;
import io.micrometer.core.instrument.MeterRegistry;

/** Times each call that the referee makes to the wiki. */
record RefereeCallTimer(MeterRegistry meters) implements GameListener {
    @Override
    public void onCall(SourceCall call) {
        meters.timer("wikigame.referee.calls", "outcome", call.outcome().name()).record(call.time());
    }
}
