package dev.tactus.replay.spi;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.spi.Header;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.replay.ReplayException;
import dev.tactus.replay.spi.Recording.Segment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A state that moves through one part of a recording, and is compared with each hash on its way.
 */
public final class Cursor<S extends GameState, I> {
  /** Many times what a room runs between snapshots; it keeps a few bytes from costing hours. */
  private static final int MAX_UPDATES_IN_SEGMENT = 1_000_000;

  private final Game<S, I> game;
  private final Recording.Part part;
  private final List<Segment> segments;
  private final StateCodec<S> codec;
  private final Stepper<S, I> stepper;
  private final FrameCodec<I> frameCodec;
  private final S state;
  private ByteReader frames = new ByteReader(new byte[0]);
  private @Nullable TickFrame<I> nextFrame;
  private int segment;
  private int updatesInSegment;
  private int comparedHashes;
  private boolean broken;

  /** Stands at the part's first tick. */
  public Cursor(Game<S, I> game, Recording recording, int partIndex) {
    recording.requireGame(game);
    this.game = game;
    part = recording.parts().get(partIndex);
    segments = part.segments();
    codec = game.stateCodec();
    if (!part.rules().stateSchema().equals(codec.schema().text())) {
      throw new ReplayException("The game's state has other fields now." + blame());
    }
    stepper = new Stepper<>(game);
    frameCodec = new FrameCodec<>(game);
    state = codec.create();
    guarded(() -> load(0));
  }

  /** Returns the state, which is the same object throughout. */
  public S state() {
    return state;
  }

  public int comparedHashes() {
    return comparedHashes;
  }

  /** Goes to the last snapshot at or before {@code tick}, unless it stands between the two. */
  public void jumpNear(int tick) {
    int index = segmentAt(tick);
    if (broken || index != segment || state.tick() > tick) {
      guarded(() -> load(index));
    }
  }

  /** Returns the next tick at which the state can differ in more than its tick, or the last. */
  public int nextChangeTick() {
    int change = Math.min(Header.of(state).nextUpdateTick(), endOfSegment());
    return Math.max(
        state.tick() + 1, nextFrame == null ? change : Math.min(change, nextFrame.tick()));
  }

  /** Returns the tick of the last snapshot before {@code tick}, which is past the part's first. */
  public int snapshotBefore(int tick) {
    return segments.get(segmentAt(tick - 1)).tick();
  }

  private int segmentAt(int tick) {
    int nearest = segments.size() - 1;
    while (segments.get(nearest).tick() > tick) {
      nearest--;
    }
    return nearest;
  }

  private int endOfSegment() {
    return segment + 1 < segments.size() ? segments.get(segment + 1).tick() : part.lastTick();
  }

  /** Runs forward to the end of {@code tick}. */
  public void runTo(int tick) {
    guarded(
        () -> {
          while (segment + 1 < segments.size() && segments.get(segment + 1).tick() <= tick) {
            runWithinSegment(segments.get(segment + 1).tick());
            compare(segments.get(segment + 1).hash());
            load(segment + 1);
          }
          runWithinSegment(tick);
        });
  }

  private void load(int index) {
    Segment snapshot = segments.get(index);
    codec.copyInto(codec.fromBytes(snapshot.state()), state);
    if (state.tick() != snapshot.tick() || codec.hash(state) != snapshot.hash()) {
      throw new MalformedData("The snapshot of tick " + snapshot.tick() + " fails its hash");
    }
    segment = index;
    updatesInSegment = 0;
    broken = false;
    frames = new ByteReader(snapshot.frames());
    readNextFrame();
  }

  private void readNextFrame() {
    nextFrame = frames.remaining() == 0 ? null : frameCodec.read(frames, state.tick());
    if (nextFrame != null && nextFrame.tick() > endOfSegment()) {
      throw new MalformedData("The frame of tick " + nextFrame.tick() + " is out of place");
    }
  }

  private void runWithinSegment(int tick) {
    while (nextFrame != null && nextFrame.tick() <= tick) {
      TickFrame<I> frame = nextFrame;
      runQuietly(frame.tick() - 1);
      stepper.run(state, frame);
      if (frame.hashed()) {
        compare(frame.hash());
      }
      readNextFrame();
    }
    runQuietly(tick);
  }

  private void runQuietly(int tick) {
    while (state.tick() < tick) {
      if (++updatesInSegment > MAX_UPDATES_IN_SEGMENT && !Stepper.isAsleep(state)) {
        throw new MalformedData("More than a million ticks run without a snapshot");
      }
      stepper.runQuietly(state, Math.min(Header.of(state).nextUpdateTick(), tick));
    }
  }

  private void compare(int hash) {
    comparedHashes++;
    if (codec.hash(state) != hash) {
      throw new ReplayException(
          "Tick " + state.tick() + " does not give its recorded hash." + blame());
    }
  }

  private void guarded(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException thrown) {
      broken = true;
      throw explained(thrown);
    }
  }

  private ReplayException explained(RuntimeException thrown) {
    if (thrown instanceof ReplayException known) {
      return known;
    }
    if (thrown instanceof MalformedData malformed) {
      return part.rules().hasEventsOf(game)
          ? ReplayFile.damaged(malformed)
          : new ReplayException("The game's events have changed." + blame(), thrown);
    }
    return new ReplayException(
        "The rules threw at tick "
            + state.tick()
            + ": "
            + thrown
            + "."
            + (hasSameRules() ? "" : blame()),
        thrown);
  }

  private String blame() {
    return hasSameRules()
        ? " The replay was altered, or the rules are not deterministic."
        : " The replay was recorded under other rules ("
            + part.rules().name()
            + "): use that build.";
  }

  private boolean hasSameRules() {
    return Fingerprint.of(game) == part.rules().fingerprint();
  }
}
