package dev.tactus.examples.sketch.server;

import dev.tactus.examples.sketch.rules.Pen;
import dev.tactus.examples.sketch.rules.Sketch;
import dev.tactus.examples.sketch.rules.Studio;
import dev.tactus.room.HostedGame;
import java.text.Normalizer;
import java.util.function.UnaryOperator;

/** Sketch as a server hosts it. */
public final class SketchHost {
  private SketchHost() {}

  /** Hosts sketch on a JVM. */
  public static HostedGame<Studio, Pen> hosted() {
    return hosted(text -> Normalizer.normalize(text, Normalizer.Form.NFKD));
  }

  /**
   * Hosts sketch where {@link Normalizer} is missing, as it is in a page.
   *
   * @param decompose puts text into Unicode's form NFKD, in which accents stand apart
   */
  public static HostedGame<Studio, Pen> hosted(UnaryOperator<String> decompose) {
    return HostedGame.of(Sketch.GAME)
        .withReferee(SecretsCodec.INSTANCE, new SketchReferee(decompose))
        .withBots(SketchBot::new)
        .withBotsAfterMillis(10_000);
  }
}
