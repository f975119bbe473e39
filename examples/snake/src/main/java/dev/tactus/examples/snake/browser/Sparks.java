package dev.tactus.examples.snake.browser;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Colors;
import dev.tactus.examples.snake.rules.Happening;
import java.util.ArrayList;
import java.util.List;

/** The bursts that mark a meal or a crash. */
final class Sparks {
  private static final double LIFE_SECONDS = 0.6;
  private static final int SPARKS = 12;

  private record Burst(Happening cause, double startSeconds) {}

  private final List<Burst> bursts = new ArrayList<>();

  void add(Happening cause, double seconds) {
    expire(seconds); // A hidden tab gets effects but draws nothing.
    bursts.add(new Burst(cause, seconds));
  }

  void remove(Happening cause) {
    bursts.removeIf(burst -> burst.cause.equals(cause));
  }

  void draw(Canvas canvas, double seconds) {
    expire(seconds);
    for (Burst burst : bursts) {
      Happening cause = burst.cause;
      boolean crash = cause.kind() == Happening.Kind.CRASH;
      double left = 1 - (seconds - burst.startSeconds) / LIFE_SECONDS;
      for (int spark = 0; spark < SPARKS; spark++) {
        double angle = 2 * Math.PI * spark / SPARKS;
        double distance = (crash ? 44 : 20) * (1 - left * left) * (spark % 2 == 0 ? 1 : 0.6);
        canvas.circle(
            cause.x() + Math.cos(angle) * distance,
            cause.y() + Math.sin(angle) * distance,
            (crash ? 4.5 : 2.2) * left,
            crash ? Colors.of(cause.player()) : FieldArt.FOOD_COLOR);
      }
    }
  }

  private void expire(double seconds) {
    bursts.removeIf(burst -> seconds - burst.startSeconds > LIFE_SECONDS);
  }
}
