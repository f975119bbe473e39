package dev.tactus.examples.sketch.browser;

import static dev.tactus.browser.Sound.Wave.SINE;
import static dev.tactus.browser.Sound.Wave.TRIANGLE;

import dev.tactus.browser.Sound;

/** The sounds of sketch. */
final class SketchSounds {
  static final Sound YOUR_TURN = Sound.tone(SINE, 660, 660, 120).then(SINE, 880, 880, 220);
  static final Sound SOLVED =
      Sound.tone(TRIANGLE, 523, 523, 100)
          .then(TRIANGLE, 659, 659, 100)
          .then(TRIANGLE, 784, 784, 300);
  static final Sound UNSOLVED = Sound.tone(TRIANGLE, 330, 311, 200).then(TRIANGLE, 262, 220, 400);

  private SketchSounds() {}
}
