package dev.tactus.testkit;

import dev.tactus.core.internal.Stepper;
import dev.tactus.core.internal.TickEvent;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.testkit.Fault.Kind;
import dev.tactus.testkit.Match.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A match that is being generated: its state, and the moves so far. */
final class Table<S extends GameState, I> {
  final Game<S, I> game;
  final Stepper<S, I> stepper;
  final S state;

  private final Match.Start start;
  private final List<Move<I>> moves = new ArrayList<>();

  Table(Game<S, I> game, Match.Start start) {
    this.game = game;
    this.start = start;
    stepper = new Stepper<>(game);
    state = start.state(stepper);
  }

  Match<I> match() {
    return new Match<>(start, moves, state.tick());
  }

  /** Returns whether the rules accept {@code event}. If they throw, it joins the match. */
  boolean accepts(Event<I> event) {
    try {
      // A copy, so that a check can still see a validate that changes its input.
      I input = game.inputCodec().copyInto(event.input(), null);
      stepper.validate(state, new Event<>(event.tick(), event.sender(), input));
      return true;
    } catch (InvalidEvent refused) {
      return false;
    } catch (RuntimeException | StackOverflowError thrown) {
      moves.add(new Move<>(state.tick(), new TickEvent.FromPlayer<>(event)));
      throw thrown;
    }
  }

  void send(Event<I> event) {
    boolean accepted = accepts(event);
    moves.add(new Move<>(state.tick(), new TickEvent.FromPlayer<>(event)));
    if (accepted) {
      stepper.handle(state, event);
    }
  }

  void issue(ServerEvent event) {
    var issued = new TickEvent.FromServer<I>(event);
    moves.add(new Move<>(state.tick(), issued));
    stepper.apply(state, issued);
  }

  /**
   * Rules may trust the server, so a random event that they cannot handle is no fault of theirs.
   */
  boolean survives(ServerEvent event) {
    S trial = game.stateCodec().fromBytes(game.stateCodec().toBytes(state));
    try {
      stepper.apply(trial, new TickEvent.FromServer<>(event));
      stepper.endTick(trial);
      return true;
    } catch (RuntimeException unfit) {
      return false;
    }
  }

  /** Runs the code of a bot or a referee, which may neither throw nor change the state. */
  void consult(String who, Runnable code) {
    byte[] before = game.stateCodec().toBytes(state);
    try {
      code.run();
    } catch (RuntimeException thrown) {
      throw inspector().threw(Kind.SERVER_CODE_THROWS, thrown, "in " + who);
    }
    if (!Arrays.equals(before, game.stateCodec().toBytes(state))) {
      inspector().unchanged(before, state, Kind.READER, who);
    }
  }

  private Inspector<S, I> inspector() {
    var inspector = new Inspector<>(game, match());
    inspector.tick = state.tick();
    return inspector;
  }
}
