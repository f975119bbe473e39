package dev.tactus.testkit;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Event;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Phase;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.spi.Header;
import dev.tactus.testkit.Fault.Kind;
import dev.tactus.testkit.internal.Coverage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;

/** Plays a match as a server does, and keeps what every other peer must arrive at. */
final class ServerRun<S extends GameState, I> {
  /** What one tick left behind. Tick 0 is the set-up. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Sealed(byte[] frame, byte[] state, List<Effect> effects) {}

  final List<Sealed> ticks = new ArrayList<>();

  /** Every mutable object that the state ever held, and its field. */
  final IdentityHashMap<Object, String> mutables = new IdentityHashMap<>();

  private final Inspector<S, I> inspector;
  private final FrameCodec<I> frames;
  private final List<Effect> effects = new ArrayList<>();
  private int acceptedInputs;
  private String lastRefusal = "";

  ServerRun(Inspector<S, I> inspector) {
    this.inspector = inspector;
    frames = new FrameCodec<>(inspector.game);
    inspector.guard("on the server", this::play);
  }

  void reportTo(Coverage coverage) {
    coverage.addInputs(acceptedInputs, lastRefusal);
    inspector.match.requests.accept(coverage);
  }

  private void play() {
    inspector.tick = 0;
    S state = inspector.match.start.state(inspector.stepper);
    Header.of(state).effects = (effect, tick) -> effects.add(effect);
    seal(state, new byte[0]);
    var moves = inspector.match.moves;
    for (int tick = 1, next = 0; tick <= inspector.match.ticks(); tick++) {
      inspector.tick = tick;
      inspector.stepper.beginTick(state, tick);
      List<TickEvent<I>> accepted = new ArrayList<>();
      for (; next < moves.size() && moves.get(next).tick() == tick; next++) {
        TickEvent<I> event = moves.get(next).event();
        TickEvent<I> received = received(event);
        if (possible(state, received)) {
          accepted.add(event);
          inspector.stepper.apply(state, received);
        }
      }
      inspector.stepper.endTick(state);
      seal(state, encode(accepted));
    }
  }

  private void seal(S state, byte[] frame) {
    inspector.codec.checkTree(state);
    inspector.codec.forEachMutable(state, mutables::put);
    byte[] bytes = inspector.codec.toBytes(state);
    ticks.add(new Sealed(frame, bytes, List.copyOf(effects)));
    effects.clear();
  }

  private byte[] encode(List<TickEvent<I>> events) {
    var out = new ByteWriter();
    frames.write(out, new TickFrame<>(inspector.tick, events, false, 0), inspector.tick - 1);
    return out.toByteArray();
  }

  private TickEvent<I> received(TickEvent<I> sent) {
    byte[] bytes = encode(List.of(sent));
    TickEvent<I> event = frames.read(new ByteReader(bytes), inspector.tick - 1).events().get(0);
    if (!Arrays.equals(bytes, encode(List.of(event)))) {
      throw inspector.fault(
          Kind.MESSAGE,
          "\"" + Match.describe(sent) + "\" arrives as \"" + Match.describe(event) + "\".");
    }
    return event;
  }

  /** Shrinking removes events, and so can leave others that no room would let happen. */
  private boolean possible(S state, TickEvent<I> event) {
    if (event instanceof TickEvent.FromPlayer<I> input) {
      return state.player(input.event().sender()) != null && accepts(state, input.event());
    }
    Object issued = event instanceof TickEvent.FromServer<I> server ? server.event() : event;
    if (issued instanceof RoomEvent.Started) {
      return state.phase() == Phase.WAITING
          && state.players().size() >= inspector.game.minPlayers();
    } else if (issued instanceof RoomEvent.Joined joined) {
      return state.player(joined.player()) == null
          && state.players().size() < inspector.game.maxPlayers();
    } else if (issued instanceof RoomEvent.Left left) {
      return state.player(left.player()) != null;
    } else if (issued instanceof RoomEvent.Away away) {
      return state.players().stream().anyMatch(it -> it.id().equals(away.player()) && !it.away());
    } else if (issued instanceof RoomEvent.Back back) {
      return state.players().stream().anyMatch(it -> it.id().equals(back.player()) && it.away());
    } else if (issued instanceof RoomEvent.RematchAsked asked) {
      return state.phase() == Phase.FINISHED && state.player(asked.player()) != null;
    }
    return true;
  }

  private boolean accepts(S state, Event<I> event) {
    byte[] before = inspector.codec.toBytes(state);
    byte[] input = inspector.game.inputCodec().toBytes(event.input());
    int emitted = effects.size();
    boolean accepted = verdict(state, event);
    inspector.unchanged(before, state, Kind.VALIDATE, "validate");
    if (effects.size() > emitted) {
      throw inspector.fault(Kind.VALIDATE, "validate emitted " + effects.get(emitted) + ".");
    }
    if (!Arrays.equals(input, inspector.game.inputCodec().toBytes(event.input()))) {
      throw inspector.fault(Kind.VALIDATE, "validate changed the input of " + event.sender() + ".");
    }
    if (verdict(state, event) != accepted) {
      throw inspector.fault(
          Kind.TWIN, "validate both accepted and refused " + event.input() + " in the same state.");
    }
    acceptedInputs += accepted ? 1 : 0;
    return accepted;
  }

  private boolean verdict(S state, Event<I> event) {
    try {
      inspector.stepper.validate(state, event);
      return true;
    } catch (InvalidEvent refusal) {
      lastRefusal = String.valueOf(refusal.getMessage());
      return false;
    }
  }
}
