package dev.tactus.engine.spi;

/** Gives a game state its header without showing it to the game. */
public abstract class HeaderHolder {
  final Header header = new Header();

  protected HeaderHolder() {}
}
