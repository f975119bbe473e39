package dev.tactus.examples.tanks.server;

/** A map file cannot be used. The message names the cause and, where there is one, the fix. */
public final class BadMap extends IllegalArgumentException {
  BadMap(String message) {
    super(message);
  }

  BadMap(String message, Throwable cause) {
    super(message, cause);
  }

  static void unless(boolean condition, String message) {
    if (!condition) {
      throw new BadMap(message);
    }
  }
}
