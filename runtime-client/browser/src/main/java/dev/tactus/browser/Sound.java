package dev.tactus.browser;

/**
 * A file, or tones that the page makes itself, for {@link Scene#play}. Keep it in a constant and
 * pass it to {@link GamePage#sounds}.
 */
public final class Sound {
  /** The character of a tone. */
  public enum Wave {
    /** Soft and pure. */
    SINE,
    /** Mellow, like a flute. */
    TRIANGLE,
    /** Hollow and bright, like an old console. */
    SQUARE,
    /** A hiss when high, and a rumble when low. */
    NOISE
  }

  /** What {@code synth.js} takes for the start of a tone. */
  private static final String TONE = "~";

  private final String source;

  private Sound(String source) {
    this.source = source;
  }

  /**
   * Names a file in the game's folder, {@code src/main/resources/tactus/web/GAME/}. Every browser
   * plays MP3 and WAV.
   */
  public static Sound file(String name) {
    return new Sound(name);
  }

  /** Makes a tone that slides from one pitch to another, and fades. It needs no download. */
  public static Sound tone(Wave wave, int fromHertz, int toHertz, int millis) {
    if (fromHertz < 1 || toHertz < 1 || millis < 1) {
      throw new IllegalArgumentException("A tone's pitches and length must be positive");
    }
    return new Sound(TONE + wave.name() + " " + fromHertz + " " + toHertz + " " + millis);
  }

  /** Returns these tones followed by another. */
  public Sound then(Wave wave, int fromHertz, int toHertz, int millis) {
    if (!source.startsWith(TONE)) {
      throw new IllegalStateException("A tone can follow only tones, not the file " + source);
    }
    return new Sound(source + tone(wave, fromHertz, toHertz, millis).source);
  }

  /** Returns the file's name, or a description of the tones. */
  @Override
  public String toString() {
    return source;
  }
}
