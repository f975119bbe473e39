package dev.tactus.examples.tanks.browser;

import static dev.tactus.browser.Sound.Wave.NOISE;
import static dev.tactus.browser.Sound.Wave.SINE;
import static dev.tactus.browser.Sound.Wave.SQUARE;

import dev.tactus.browser.Sound;

/** The sounds of tanks. */
final class TanksSounds {
  static final Sound SHOT = Sound.tone(SQUARE, 320, 70, 90).then(NOISE, 1600, 300, 260);
  static final Sound WRECK = Sound.tone(SQUARE, 320, 70, 90).then(NOISE, 900, 60, 900);
  static final Sound YOUR_TURN = Sound.tone(SINE, 660, 660, 120).then(SINE, 880, 880, 220);

  private TanksSounds() {}
}
