package dev.tactus.engine.internal;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.GameState;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import java.util.List;

/** Runs several engines in order. It loops by index so that a rollback allocates no iterator. */
public final class ComposedEngine<S extends GameState, I> implements Engine<S, I> {
  private final List<Engine<S, I>> engines;

  public ComposedEngine(List<Engine<S, I>> engines) {
    this.engines = engines;
  }

  @Override
  public void setUp(S state, Setup setup) {
    engines.forEach(engine -> engine.setUp(state, setup));
  }

  @Override
  public void update(S state) {
    for (int at = 0; at < engines.size(); at++) {
      engines.get(at).update(state);
    }
  }

  @Override
  public void validate(S state, Event<I> event) {
    for (int at = 0; at < engines.size(); at++) {
      engines.get(at).validate(state, event);
    }
  }

  @Override
  public void handle(S state, Event<I> event) {
    for (int at = 0; at < engines.size(); at++) {
      engines.get(at).handle(state, event);
    }
  }

  @Override
  public void handleServerEvent(S state, ServerEvent event) {
    engines.forEach(engine -> engine.handleServerEvent(state, event));
  }
}
