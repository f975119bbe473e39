package dev.tactus.examples.orbit.browser;

import static dev.tactus.browser.Sound.Wave.NOISE;
import static dev.tactus.browser.Sound.Wave.SINE;
import static dev.tactus.browser.Sound.Wave.SQUARE;

import dev.tactus.browser.Sound;

/** The sounds of orbit. */
final class OrbitSounds {
  static final Sound THROW = Sound.tone(SINE, 300, 900, 180);
  static final Sound ZAP = Sound.tone(SQUARE, 1800, 500, 110);
  static final Sound BLAST = Sound.tone(NOISE, 1200, 120, 350);
  static final Sound HIT = Sound.tone(NOISE, 2000, 400, 120).then(SQUARE, 700, 180, 320);

  private OrbitSounds() {}
}
