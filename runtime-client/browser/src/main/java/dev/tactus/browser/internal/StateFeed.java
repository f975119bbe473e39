package dev.tactus.browser.internal;

import dev.tactus.client.Frame;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.StateCodec;
import org.teavm.jso.JSObject;

/** Keeps a script's frame up to date. It passes a state only when that is new to the script. */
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
  private boolean hasShown;
  private int previousHash;
  private int currentHash;

  StateFeed(StateCodec<S> codec) {
    this.codec = codec;
  }

  void show(Frame<S> frame, Receiver script) {
    // A hash costs far less than passing a state.
    int previous = codec.hash(frame.previous());
    int current = codec.hash(frame.current());
    if (hasShown && previous == currentHash) {
      script.keepCurrentAsPrevious();
    } else if (!hasShown || previous != previousHash) {
      script.showPrevious(codec.toBytes(frame.previous()));
    }
    if (!hasShown || current != currentHash) {
      script.showCurrent(codec.toBytes(frame.current()));
    }
    hasShown = true;
    previousHash = previous;
    currentHash = current;
    PlayerId me = frame.me();
    int seat = me == null ? -1 : me.value();
    script.showMoment(frame.alpha(), frame.time(), seat, frame.pastTime(), frame.corrected());
    for (PlayerId local : frame.localPlayers()) {
      script.showLocalPlayer(local.value());
    }
  }
}
