package dev.tactus.cli;

import static dev.tactus.server.fixture.TallyEngine.GAME;

/** The least that a game's jar needs, as the docs show it. */
final class SmallestMain {
  private SmallestMain() {}

  public static void main(String[] args) {
    TactusCli.create(cli -> cli.game(GAME)).runAndExit(args);
  }
}
