package dev.tactus.examples.puck.server;

import dev.tactus.cli.TactusCli;

/** A command line for puck alone: serve, bots, simulate and replay. */
public final class PuckServer {
  private PuckServer() {}

  public static void main(String[] args) {
    TactusCli.create(cli -> cli.name("puck").game(PuckHost.HOSTED)).runAndExit(args);
  }
}
