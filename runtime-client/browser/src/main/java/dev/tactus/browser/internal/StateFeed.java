package dev.tactus.browser.internal;

import dev.tactus.client.Frame;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.StateCodec;
import java.util.Arrays;
import org.teavm.jso.JSObject;

/** Keeps a script's frame up to date. It passes a state only when that is new to the script. */
@SuppressWarnings("ReferenceEquality")
final class StateFeed<S extends GameState> {
  /** {@code frames.js} makes it. */
  interface Receiver extends JSObject {
    void keepCurrentAsPrevious();

    void showPrevious(byte[] state);

    void showCurrent(byte[] state);

    void showMoment(double alpha, double time, int me, double pastTime, boolean corrected);

    void showLocalPlayer(int seat);
  }

  private final StateCodec<S> codec;
  private Passed previous = Passed.NOTHING;
  private Passed current = Passed.NOTHING;
  private boolean passedHalfATick;

  StateFeed(StateCodec<S> codec) {
    this.codec = codec;
  }

  void show(Frame<S> frame, Receiver script) {
    pass(frame, frame.corrected() || passedHalfATick, script);
    passedHalfATick = false;
  }

  /** Shows a frame whose tick may still be running, as it is when an effect comes. */
  void showUnfinished(Frame<S> frame, Receiver script) {
    pass(frame, false, script);
    passedHalfATick = true;
  }

  /** Unless it was {@code redone}, a tick's state is what it was, and is not even read. */
  private void pass(Frame<S> frame, boolean redone, Receiver script) {
    Passed known = frame.previous().tick() == current.tick ? current : previous;
    Passed before = renewed(known, frame.previous(), redone);
    if (before == current) {
      script.keepCurrentAsPrevious();
    } else if (before != previous) {
      script.showPrevious(before.bytes);
    }
    previous = before;
    Passed now = renewed(current, frame.current(), redone);
    if (now != current) {
      current = now;
      script.showCurrent(now.bytes);
    }
    PlayerId me = frame.me();
    int seat = me == null ? -1 : me.value();
    script.showMoment(frame.alpha(), frame.time(), seat, frame.pastTime(), frame.corrected());
    for (PlayerId local : frame.localPlayers()) {
      script.showLocalPlayer(local.value());
    }
  }

  /** Returns {@code known} if that is {@code state}. */
  private Passed renewed(Passed known, S state, boolean redone) {
    if (known.tick == state.tick() && !redone) {
      return known;
    }
    byte[] bytes = codec.toBytes(state);
    return Arrays.equals(bytes, known.bytes) ? known : new Passed(state.tick(), bytes);
  }

  /** A state that the script has. */
  private static final class Passed {
    static final Passed NOTHING = new Passed(-1, new byte[0]);

    final int tick;
    final byte[] bytes;

    Passed(int tick, byte[] bytes) {
      this.tick = tick;
      this.bytes = bytes;
    }
  }
}
