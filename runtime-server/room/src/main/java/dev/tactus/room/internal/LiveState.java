package dev.tactus.room.internal;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The server's state, with enough of its past to undo a failed event or explain a desync. */
final class LiveState<S extends GameState, I> {
  private static final int CHECKPOINT_SECONDS = 5;

  /** Frames beyond this bring the next checkpoint forward. */
  private static final int MAX_RECENT_BYTES = 64 * 1024;

  final S state;
  final Stepper<S, I> stepper;
  private final StateCodec<S> codec;
  private final int ticksPerCheckpoint;
  private final FrameCodec<I> frames;
  private final List<TickEvent<I>> openEvents = new ArrayList<>();
  private S older;
  private S newer;
  // As objects, these frames would be most of what each garbage collection has to move.
  private ByteWriter earlierFrames = new ByteWriter();
  private ByteWriter recentFrames = new ByteWriter();

  /** Where the recent frames begin that {@link #newer} has yet to run. */
  private int afterNewer;

  private int ticksSinceCheckpoint;
  private int openTick;

  /** Whether rules may have changed the state since the last {@link #mark}. */
  private boolean touched;

  LiveState(Game<S, I> game, S state) {
    this.state = state;
    stepper = new Stepper<>(game);
    codec = game.stateCodec();
    frames = new FrameCodec<>(game);
    ticksPerCheckpoint = CHECKPOINT_SECONDS * game.ticksPerSecond();
    older = codec.copyInto(state, codec.create());
    newer = codec.copyInto(state, codec.create());
  }

  void beginTick(int tick) {
    openTick = tick;
    openEvents.clear();
    stepper.beginTick(state, tick);
  }

  /** Validates and applies an input. */
  void play(Event<I> event) {
    openEvents.add(new TickEvent.FromPlayer<>(event));
    touched = true;
    try {
      stepper.validate(state, stepper.unshared(event));
    } catch (InvalidEvent refused) {
      touched = false;
      throw refused;
    }
    stepper.handle(state, event);
  }

  /** Applies an event. If it throws, it stays among the tick's events until that is undone. */
  void apply(ServerEvent event) {
    apply(new TickEvent.FromServer<>(event));
  }

  void apply(TickEvent<I> event) {
    openEvents.add(event);
    touched = true;
    stepper.apply(state, event);
  }

  /** Returns a point in the open tick that {@link #undoFrom} can go back to. */
  int mark() {
    touched = false;
    return openEvents.size();
  }

  /** Takes back the events since the last {@link #mark}, and returns them. */
  List<TickEvent<I>> undoFrom(int mark) {
    List<TickEvent<I>> undone = new ArrayList<>();
    while (openEvents.size() > mark) {
      undone.add(openEvents.remove(mark));
    }
    if (touched) {
      rollBack();
      // So that a client who can make the rules throw costs a copy each time, not seconds of ticks.
      codec.copyInto(state, newer);
      afterNewer = recentFrames.size();
      stepper.beginTick(state, openTick);
      openEvents.forEach(event -> stepper.apply(state, event));
    }
    return undone;
  }

  /** Takes the state back to the end of the tick before the open one. */
  void rollBack() {
    rebuild(openTick - 1, state);
  }

  /** Returns the events of the tick that is open, or was last. */
  List<TickEvent<I>> events() {
    return List.copyOf(openEvents);
  }

  /** Remembers a tick that has ended: its frame as if it followed tick 0, if it had events. */
  void remember(byte[] encodedFrame) {
    recentFrames.writeAll(encodedFrame);
    if (++ticksSinceCheckpoint >= ticksPerCheckpoint || recentFrames.size() > MAX_RECENT_BYTES) {
      ticksSinceCheckpoint = 0;
      S reused = older;
      older = newer;
      newer = codec.copyInto(state, reused);
      earlierFrames = recentFrames;
      recentFrames = new ByteWriter();
      afterNewer = 0;
    }
  }

  /** Returns about what the remembered frames take, in buffers that grow by doubling. */
  long recentFrameBytes() {
    return 2L * (earlierFrames.size() + recentFrames.size());
  }

  /** Returns the state after a recent tick, or null if that is too long ago or yet to come. */
  @Nullable S at(int tick) {
    return tick < older.tick() || tick > state.tick() ? null : rebuild(tick, codec.create());
  }

  private S rebuild(int tick, S into) {
    if (tick >= newer.tick()) {
      runThrough(tick, codec.copyInto(newer, into), recentFrames.bytesFrom(afterNewer));
    } else {
      runThrough(tick, codec.copyInto(older, into), earlierFrames.toByteArray());
      runThrough(tick, into, recentFrames.toByteArray());
    }
    stepper.runQuietly(into, tick);
    return into;
  }

  private void runThrough(int tick, S past, byte[] encodedFrames) {
    var in = new ByteReader(encodedFrames);
    while (in.remaining() > 0) {
      TickFrame<I> frame = frames.read(in, 0);
      if (frame.tick() > past.tick() && frame.tick() <= tick) {
        stepper.run(past, frame);
      }
    }
  }
}
