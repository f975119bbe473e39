package dev.tactus.lobby.spi;

import dev.tactus.lobby.internal.Names;

/** What a room keeps in place of a client's secret. */
public final class Credentials {
  private Credentials() {}

  public static String of(String secret) {
    return Names.digest(secret).substring(0, 32);
  }
}
