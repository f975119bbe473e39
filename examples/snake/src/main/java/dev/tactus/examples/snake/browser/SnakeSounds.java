package dev.tactus.examples.snake.browser;

import static dev.tactus.browser.Sound.Wave.NOISE;
import static dev.tactus.browser.Sound.Wave.TRIANGLE;

import dev.tactus.browser.Sound;

/** The sounds of snake. */
final class SnakeSounds {
  static final Sound MEAL = Sound.tone(TRIANGLE, 520, 660, 60).then(TRIANGLE, 780, 1040, 90);
  static final Sound CRASH = Sound.tone(NOISE, 2400, 200, 380);

  private SnakeSounds() {}
}
