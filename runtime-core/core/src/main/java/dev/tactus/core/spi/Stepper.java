package dev.tactus.core.spi;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Phase;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.spi.Header;
import dev.tactus.rng.Arc4Random;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs ticks, for every peer alike: {@link #beginTick}, then each event, then {@link #endTick}. It
 * is the only caller of an engine.
 */
public final class Stepper<S extends GameState, I> {
  private final Game<S, I> game;
  private final Engine<S, I> engine;

  public Stepper(Game<S, I> game) {
    this.game = game;
    this.engine = game.engine();
  }

  /**
   * Returns the state in which a match begins.
   *
   * @param options null for the game's defaults
   * @param serverSetUp runs before the engines' own set-up
   */
  public S newMatch(
      String seed, int tick, @Nullable Object options, BiConsumer<S, Setup> serverSetUp) {
    S state = game.stateCodec().create();
    Header.of(state).tick = tick;
    state.random().copyFrom(new Arc4Random(seed));
    Object chosen = options == null ? game.defaultOptions() : options;
    var setup =
        new Setup(
            game.ticksPerSecond(),
            chosen == null ? null : copy(Declared.codec(game.optionsCodec()), chosen));
    serverSetUp.accept(state, setup);
    engine.setUp(state, setup);
    return state;
  }

  /** Runs the quiet ticks before {@code tick}, and opens it for events. */
  public void beginTick(S state, int tick) {
    runQuietly(state, tick - 1);
    Header.of(state).tick = tick;
  }

  /** Throws {@link InvalidEvent} if the input is not allowed now. */
  public void validate(S state, Event<I> event) {
    InvalidEvent.require(
        state.phase() != Phase.WAITING || game.readiness() != null, "The match has not started.");
    InvalidEvent.require(state.phase() != Phase.FINISHED, "The match is over.");
    engine.validate(state, event);
  }

  /** Applies an input that was validated, here or on the server. */
  public void handle(S state, Event<I> event) {
    Header.of(state).wakeTick = 0;
    engine.handle(state, unshared(event));
  }

  /** Returns the event with an input that rules may keep and change: the original is used again. */
  @SuppressWarnings("ReferenceEquality") // A copy of an immutable input is the input itself.
  public Event<I> unshared(Event<I> event) {
    I input = game.inputCodec().copyInto(event.input(), null);
    return input == event.input() ? event : new Event<>(event.tick(), event.sender(), input);
  }

  /** Applies an event of the open tick. */
  public void apply(S state, TickEvent<I> event) {
    if (event instanceof TickEvent.FromPlayer<I> input) {
      handle(state, input.event());
    } else if (event instanceof TickEvent.FromServer<I> issued) {
      Header.of(state).wakeTick = 0;
      if (issued.event() instanceof RoomEvent roomEvent) {
        RoomEvents.apply(Header.of(state), roomEvent);
        engine.handleServerEvent(state, roomEvent);
      } else {
        engine.handleServerEvent(
            state, copy(Declared.codec(game.serverEventCodec()), issued.event()));
      }
    } else if (event instanceof TickEvent.Restart<I> restart) {
      int tick = state.tick();
      game.stateCodec().copyInto(game.stateCodec().fromBytes(restart.state()), state);
      Header.of(state).tick = tick;
    }
  }

  /** Closes the open tick, and returns whether its update ran. */
  public boolean endTick(S state) {
    Header header = Header.of(state);
    if (header.phase != Phase.RUNNING || header.tick < header.wakeTick) {
      return false;
    }
    header.wakeTick = 0;
    engine.update(state);
    return true;
  }

  /** Runs ticks without events up to and including {@code tick}. Sleep is skipped in one step. */
  public void runQuietly(S state, int tick) {
    Header header = Header.of(state);
    while (header.tick < tick) {
      header.tick = Math.min(header.nextUpdateTick(), tick);
      endTick(state);
    }
  }

  /** Runs a frame and the quiet ticks before it. */
  public void run(S state, TickFrame<I> frame) {
    beginTick(state, frame.tick());
    for (int at = 0; at < frame.events().size(); at++) {
      apply(state, frame.events().get(at));
    }
    endTick(state);
  }

  /**
   * Returns whether the rules get through {@code event} and the update after it, on a state that is
   * then thrown away. Rules may trust the server, so a test must not blame them for a made-up
   * event.
   */
  public boolean survives(S trial, ServerEvent event) {
    try {
      apply(trial, new TickEvent.FromServer<>(event));
      endTick(trial);
      return true;
    } catch (RuntimeException unfit) {
      return false;
    }
  }

  private static <T> T copy(Codec<T> codec, Object value) {
    return codec.copyInto(codec.type().cast(value), null);
  }

  /** Returns whether the next tick's update will be skipped unless an event comes. */
  public static boolean isAsleep(GameState state) {
    return Header.of(state).nextUpdateTick() > state.tick() + 1;
  }
}
