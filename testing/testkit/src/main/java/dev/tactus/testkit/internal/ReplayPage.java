package dev.tactus.testkit.internal;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.Stepper;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.Base64;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The browser's half of a replay. */
public final class ReplayPage {
  private ReplayPage() {}

  @JSFunctor
  interface Replay extends JSObject {
    String run(String base64);
  }

  public static void start(Game<?, ?> game) {
    offer(
        script ->
            Base64.getEncoder().encodeToString(replay(game, Base64.getDecoder().decode(script))));
  }

  @JSBody(params = "replay", script = "window.replay = replay;")
  private static native void offer(Replay replay);

  /**
   * Takes a snapshot, then each tick's frame and hash. Returns the last tick that it ran, what was
   * thrown, and the state if its hash differed.
   */
  private static <S extends GameState, I> byte[] replay(Game<S, I> game, byte[] script) {
    var in = new ByteReader(script);
    var codec = game.stateCodec();
    var frames = new FrameCodec<>(game);
    var stepper = new Stepper<>(game);
    S state = codec.fromBytes(in.readBytes());
    S spare = codec.create();
    int tick = 0;
    boolean agreed = true;
    String thrown = "";
    try {
      while (agreed && in.remaining() > 0) {
        // A client predicts on a copy, so copies must be right in a browser too.
        S copy = codec.copyInto(state, spare);
        spare = state;
        state = copy;
        stepper.run(state, frames.read(in, tick++));
        agreed = codec.hash(state) == in.readFixedInt();
      }
    } catch (RuntimeException e) {
      thrown = e.toString();
    }
    var out = new ByteWriter();
    out.writeUnsigned(tick);
    out.writeString(thrown);
    if (!agreed) {
      out.writeBytes(codec.toBytes(state));
    }
    return out.toByteArray();
  }
}
