package dev.tactus.browser;

import dev.tactus.engine.PlayerId;

/** Colours that tell players apart on a dark background. */
public final class Colors {
  // Near the golden angle and prime to 360, so that hues stay far apart and take long to repeat.
  private static final int HUE_STEP_DEGREES = 137;
  private static final int FIRST_HUE_DEGREES = 160;
  private static final String[] BY_SEAT = new String[360];

  private Colors() {}

  /** Returns a seat's CSS colour, which is the same on every page. */
  public static String of(PlayerId player) {
    int seat = player.value() % BY_SEAT.length;
    if (BY_SEAT[seat] == null) {
      BY_SEAT[seat] = "hsl(" + (FIRST_HUE_DEGREES + seat * HUE_STEP_DEGREES) % 360 + " 80% 64%)";
    }
    return BY_SEAT[seat];
  }
}
